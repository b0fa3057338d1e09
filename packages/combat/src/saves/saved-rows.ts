import { RowSet } from '@fusillade/ecs-core';
import { type SavedTable, valueAt } from './read.ts';
import { endOf, forEachRow } from './runs.ts';

/** A table of a save, opened for looking things up by row. */
export class SavedRows {
  readonly name: string;
  readonly rows = new RowSet();
  readonly runs: Int32Array;
  private readonly saved: SavedTable | undefined;

  constructor(name: string, runs: Int32Array, saved: SavedTable | undefined) {
    this.name = name;
    this.runs = runs;
    this.saved = saved;
    this.rows.setRuns(runs);
  }

  /** By row. It is all zeros if the save was written without it. */
  column(field: string): Float64Array {
    const values = new Float64Array(endOf(this.runs));
    const column = this.saved?.columns.get(field);
    if (!column) return values;
    forEachRow(this.runs, (row, i) => {
      values[row] = valueAt(column, i);
    });
    return values;
  }

  every(holds: (row: number) => boolean): boolean {
    const { rows } = this;
    for (let row = rows.next(0); row >= 0; row = rows.next(row + 1)) if (!holds(row)) return false;
    return true;
  }
}

export type OpenTable = (name: string) => SavedRows;
