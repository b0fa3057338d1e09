import { grown, type RowSet } from '../state/row-set.ts';
import type { Store } from '../state/store.ts';
import type { Agenda, Task } from './agenda.ts';
import type { Clock } from './clock.ts';

const GROUP_SIZE = 32;

/** Some rows, and the column of the times at which they are due. */
export interface Timed {
  readonly rows: RowSet;
  dueAt(): Float64Array;
}

/**
 * Wakes rows when they are due. Waking must move the row's time or remove the row, and either of
 * those cancels a wake that is already on the agenda.
 */
export class Alarm implements Task {
  rank = -1;
  /** For each group of rows: none is due before this. A tick looks inside only the groups that may be. */
  private earliest = new Float64Array(0);
  private readonly members = new Int32Array(GROUP_SIZE);
  private readonly clock: Clock;
  private readonly agenda: Agenda;
  private readonly timed: Timed;
  private readonly wake: (row: number) => void;
  /** Which way the clock's slack moves the end of a tick: 1 or −1. */
  private readonly side: number;

  /** A time on the line between two ticks belongs to the one that it `ends`, or the one that it `opens`. */
  constructor(
    core: { clock: Clock; agenda: Agenda; store: Store },
    timed: Timed,
    wake: (row: number) => void,
    boundary: 'ends' | 'opens' = 'ends',
  ) {
    const { clock, agenda, store } = core;
    this.clock = clock;
    this.agenda = agenda;
    this.timed = timed;
    this.side = boundary === 'ends' ? 1 : -1;
    this.wake = wake;
    store.afterRestore(() => this.earliest.fill(0));
  }

  run(row: number, item: number): void {
    const { rows } = this.timed;
    if (!rows.has(row)) return;
    if (!this.agenda.isStillDue(item, this.timed.dueAt())) this.remember(row);
    else {
      this.wake(row);
      if (rows.has(row)) this.schedule(row);
    }
  }

  /** At the start of a tick. */
  scheduleAll(): void {
    const { members, agenda } = this;
    const { rows } = this.timed;
    const groups = (rows.end + GROUP_SIZE - 1) >> 5;
    if (groups > this.earliest.length) this.earliest = grown(this.earliest, groups);
    const { earliest } = this;
    const dueAt = this.timed.dueAt();
    const deadline = this.clock.tickEnd + this.side * this.clock.slack;
    for (let group = 0; group < groups; group++) {
      if (earliest[group] > deadline) continue;
      const count = rows.list(group * GROUP_SIZE, (group + 1) * GROUP_SIZE, members, 0);
      let next = Infinity;
      for (let i = 0; i < count; i++) {
        const row = members[i];
        if (dueAt[row] <= deadline) agenda.add(this, dueAt, row, row, 0);
        else next = Math.min(next, dueAt[row]);
      }
      earliest[group] = next;
    }
  }

  /** After bringing a row's time forward, or giving it one, other than in its own wake. */
  schedule(row: number): void {
    const { clock } = this;
    const dueAt = this.timed.dueAt();
    const isDue = dueAt[row] <= clock.tickEnd + this.side * clock.slack && clock.ticking;
    if (isDue) this.agenda.add(this, dueAt, row, row, 0);
    else this.remember(row);
  }

  private remember(row: number): void {
    const { earliest } = this;
    const dueAt = this.timed.dueAt()[row];
    // A group that is not there yet starts at 0.
    if (row >> 5 < earliest.length && dueAt < earliest[row >> 5]) earliest[row >> 5] = dueAt;
  }
}

/** For a table with a `dueAt` column. */
export const timedBy = (table: { rows: RowSet; columns: { dueAt: Float64Array } }): Timed => ({
  rows: table.rows,
  dueAt: () => table.columns.dueAt,
});
