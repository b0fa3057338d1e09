import { ints, RowSet, Table } from '@fusillade/ecs-core';

/** The zones, or the actors, that have changed in this tick since their visits were planned. */
export class Changes {
  /** Those that have yet to be planned for again. */
  readonly unplanned = new RowSet();
  private readonly table = new Table({ firstValid: ints() });

  /** Cancels a row's visits that were planned before this one. They are numbered in the order in which they are planned. */
  cancelVisitsBefore(row: number, visit: number): void {
    this.table.put(row);
    this.table.columns.firstValid[row] = visit;
  }

  isCancelled(row: number, visit: number): boolean {
    return this.table.rows.has(row) && visit < this.table.columns.firstValid[row];
  }

  clear(): void {
    this.unplanned.clear();
    this.table.rows.clear();
  }
}
