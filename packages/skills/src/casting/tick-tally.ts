import { type Clock, type Core, ints, Table } from '@fusillade/ecs-core';

/** Counts by row, from 0 in each tick. No count outlasts its tick, so none is saved. */
export class TickTally {
  private readonly table = new Table({ count: ints() });
  private tick = 0;
  private readonly clock: Clock;

  constructor({ clock, store }: Pick<Core, 'clock' | 'store'>) {
    this.clock = clock;
    store.afterRestore(() => this.table.rows.clear());
  }

  /** Returns the new count. */
  add(row: number): number {
    const { table, clock } = this;
    if (this.tick !== clock.tick) table.rows.clear();
    this.tick = clock.tick;
    if (!table.rows.has(row)) table.put(row);
    return ++table.columns.count[row];
  }
}
