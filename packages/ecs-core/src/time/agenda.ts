import { floats, ints, Table } from '../state/table.ts';
import type { Clock } from './clock.ts';

/**
 * Everything that happens within a tick, in order of its exact time. This is what makes outcomes
 * independent of the tick rate. Ties go to the task defined first, then the lowest subject and other.
 */
export class Agenda {
  /** When the running item was due. `clock.now` is the same, but kept within the tick. */
  dueAt = 0;
  private readonly tasks: ((row: number) => void)[] = [];
  private readonly items = new Table({
    time: floats(),
    task: ints(),
    row: ints(),
    subject: ints(),
    other: ints(),
    /** A binary heap of items; this column alone is indexed by place in the heap. */
    heap: ints(),
  });
  private added = 0;
  private waiting = 0;
  private readonly clock: Clock;

  constructor(clock: Clock) {
    this.clock = clock;
  }

  defineTask(run: (row: number) => void): number {
    return this.tasks.push(run) - 1;
  }

  /** Has `task` run with `row` at `times[row]`, in this tick. */
  add(task: number, times: Float64Array, row: number, subject: number, other: number): void {
    const item = this.added++;
    this.items.reserve(this.added);
    const { columns } = this.items;
    columns.time[item] = times[row];
    columns.task[item] = task;
    columns.row[item] = row;
    columns.subject[item] = subject;
    columns.other[item] = other;
    const { heap } = columns;
    let place = this.waiting++;
    for (; place > 0 && this.precedes(item, heap[(place - 1) >> 1]); place = (place - 1) >> 1) {
      heap[place] = heap[(place - 1) >> 1];
    }
    heap[place] = item;
  }

  /** Moves the clock to the earliest item and runs it. False when none is left. */
  runNext(): boolean {
    if (this.waiting === 0) {
      this.added = 0;
      return false;
    }
    const { clock } = this;
    const { time, task, row } = this.items.columns;
    const item = this.takeEarliest();
    this.dueAt = time[item];
    if (this.dueAt > clock.now) {
      clock.now = Math.min(this.dueAt, clock.tickEnd);
      clock.elapsed = clock.now - clock.tickStart;
    }
    this.tasks[task[item]](row[item]);
    return true;
  }

  private takeEarliest(): number {
    const { heap } = this.items.columns;
    const earliest = heap[0];
    const last = heap[--this.waiting];
    let place = 0;
    for (let child = 1; child < this.waiting; child = 2 * place + 1) {
      if (child + 1 < this.waiting && this.precedes(heap[child + 1], heap[child])) child++;
      if (!this.precedes(heap[child], last)) break;
      heap[place] = heap[child];
      place = child;
    }
    heap[place] = last;
    return earliest;
  }

  private precedes(a: number, b: number): boolean {
    const { columns } = this.items;
    const { time } = columns;
    if (time[a] !== time[b]) return time[a] < time[b];
    const { task, subject, other } = columns;
    return (task[a] - task[b] || subject[a] - subject[b] || other[a] - other[b]) < 0;
  }
}
