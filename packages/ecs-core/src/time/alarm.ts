import { TIME_SLACK } from '../limits.ts';
import type { Table } from '../state/table.ts';
import type { Agenda } from './agenda.ts';
import type { Clock } from './clock.ts';

type Timed = Table<{ dueAt: Float64Array }>;

/**
 * Wakes the rows of a table at their `dueAt`. Waking must move `dueAt` or remove the row, and
 * either of those cancels a wake that is already on the agenda.
 */
export class Alarm {
  private readonly clock: Clock;
  private readonly agenda: Agenda;
  private readonly table: Timed;
  private readonly task: number;
  private readonly slack: number;

  /** A time on the line between two ticks belongs to the one that it `ends`, or the one that it `opens`. */
  constructor(
    core: { clock: Clock; agenda: Agenda },
    table: Timed,
    wake: (row: number) => void,
    boundary: 'ends' | 'opens' = 'ends',
  ) {
    const { clock, agenda } = core;
    this.clock = clock;
    this.agenda = agenda;
    this.table = table;
    this.slack = boundary === 'ends' ? TIME_SLACK : -TIME_SLACK;
    this.task = agenda.defineTask((row) => {
      if (!table.rows.has(row) || table.columns.dueAt[row] !== agenda.dueAt) return;
      wake(row);
      if (table.rows.has(row)) this.schedule(row);
    });
  }

  /** At the start of a tick. */
  scheduleAll(): void {
    const { rows } = this.table;
    for (let row = rows.next(0); row >= 0; row = rows.next(row + 1)) this.schedule(row);
  }

  /** After setting a row's `dueAt`, other than in its own wake. */
  schedule(row: number): void {
    const { dueAt } = this.table.columns;
    if (dueAt[row] <= this.clock.tickEnd + this.slack && this.clock.ticking) {
      this.agenda.add(this.task, dueAt, row, row, 0);
    }
  }
}
