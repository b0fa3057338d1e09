import { Prefetcher } from '../state/prefetcher.ts';
import { floats, ints, Table } from '../state/table.ts';
import type { Clock } from './clock.ts';

const SLICES = 64;
const WORTH_FETCHING = 4;

/**
 * Everything that happens within a tick, in order of its exact time. This is what makes outcomes
 * independent of the tick rate. Ties go to the task defined first, then the lowest subject and other.
 */
export class Agenda {
  /** When the running item was due. `clock.now` is the same, but kept within the tick. */
  dueAt = 0;
  private readonly prefetcher = new Prefetcher();
  private foreseen = -1;
  private foresee: ((subjects: Prefetcher) => void) | undefined;
  private readonly tasks: ((row: number) => void)[] = [];
  private readonly items = new Table({
    time: floats(),
    task: ints(),
    row: ints(),
    subject: ints(),
    other: ints(),
    /** The next item in its slice. */
    next: ints(),
    /** A binary heap of items; this column alone is indexed by place in the heap. */
    heap: ints(),
  });
  /** Items wait in unsorted slices of the tick, and only the present slice is in the heap, which stays small. */
  private readonly slices = new Int32Array(SLICES).fill(-1);
  private slice = -1;
  private sliced = 0;
  private added = 0;
  private waiting = 0;
  private readonly clock: Clock;

  constructor(clock: Clock) {
    this.clock = clock;
  }

  defineTask(run: (row: number) => void): number {
    return this.tasks.push(run) - 1;
  }

  /** For the tasks defined so far: `fetch` is given the subjects of a run of items just before they are due. */
  prefetchWith(fetch: (subjects: Prefetcher) => void): void {
    this.foreseen = this.tasks.length - 1;
    this.foresee = fetch;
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
    const share = (times[row] - this.clock.tickStart) * this.clock.tickRate;
    const slice = share >= 1 ? SLICES - 1 : share > 0 ? (share * SLICES) | 0 : 0;
    if (slice <= this.slice) this.push(item);
    else {
      columns.next[item] = this.slices[slice];
      this.slices[slice] = item;
      this.sliced++;
    }
  }

  /** Moves the clock to the earliest item and runs it. False when none is left. */
  runNext(): boolean {
    if (this.waiting === 0 && this.sliced > 0) this.openNextSlice();
    if (this.waiting === 0) {
      this.added = 0;
      this.slice = -1;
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

  private push(item: number): void {
    const { heap } = this.items.columns;
    let place = this.waiting++;
    for (; place > 0 && this.precedes(item, heap[(place - 1) >> 1]); place = (place - 1) >> 1) {
      heap[place] = heap[(place - 1) >> 1];
    }
    heap[place] = item;
  }

  private openNextSlice(): void {
    const { slices } = this;
    const { next } = this.items.columns;
    let slice = this.slice + 1;
    while (slices[slice] < 0) slice++;
    for (let item = slices[slice]; item >= 0; item = next[item], this.sliced--) this.push(item);
    slices[slice] = -1;
    this.slice = slice;
    if (this.waiting >= WORTH_FETCHING) this.announceSubjects();
  }

  private announceSubjects(): void {
    const { prefetcher } = this;
    const { heap, subject, task } = this.items.columns;
    prefetcher.count = 0;
    for (let i = 0; i < this.waiting && prefetcher.count < prefetcher.rows.length; i++) {
      if (task[heap[i]] <= this.foreseen) prefetcher.rows[prefetcher.count++] = subject[heap[i]];
    }
    this.foresee?.(prefetcher);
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
