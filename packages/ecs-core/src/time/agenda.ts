import { Prefetcher } from '../state/prefetcher.ts';
import type { Clock } from './clock.ts';
import { DueQueue } from './due-queue.ts';

/**
 * Everything that happens within a tick, in order of its exact time. This is what makes outcomes
 * independent of the tick rate. Ties go to the task defined first, then the lowest subject and other.
 */
export class Agenda {
  /** When the running item was due. `clock.now` is the same, but kept within the tick. */
  dueAt = 0;
  private readonly tasks: ((row: number) => void)[] = [];
  private readonly queue: DueQueue;
  private readonly prefetcher = new Prefetcher();
  private fetch: ((subjects: Prefetcher) => void) | undefined;
  private lastFetchedTask = -1;
  /** The place in the queue's run up to which subjects have been fetched. */
  private fetched = 0;
  private readonly clock: Clock;

  constructor(clock: Clock) {
    this.clock = clock;
    this.queue = new DueQueue(clock);
  }

  defineTask(run: (row: number) => void): number {
    return this.tasks.push(run) - 1;
  }

  /** For the tasks defined so far: `fetch` is given the subjects of a run of items just before they are due. */
  prefetchWith(fetch: (subjects: Prefetcher) => void): void {
    this.lastFetchedTask = this.tasks.length - 1;
    this.fetch = fetch;
  }

  /** Has `task` run with `row` at `times[row]`, in this tick. */
  add(task: number, times: Float64Array, row: number, subject: number, other: number): void {
    this.queue.add(task, times, row, subject, other);
  }

  /** Moves the clock to the earliest item and runs it. False when none is left. */
  runNext(): boolean {
    const { clock, queue } = this;
    const item = queue.take();
    if (item < 0) {
      this.fetched = 0;
      return false;
    }
    if (queue.head > this.fetched) this.fetchAhead();
    const { time, task, row } = queue.items;
    this.dueAt = time[item];
    if (this.dueAt > clock.now) {
      clock.now = Math.min(this.dueAt, clock.tickEnd);
      clock.elapsed = clock.now - clock.tickStart;
    }
    this.tasks[task[item]](row[item]);
    return true;
  }

  /** Forgets the items of a tick that was cut short. */
  clear(): void {
    while (this.queue.take() >= 0);
    this.fetched = 0;
  }

  private fetchAhead(): void {
    const { prefetcher, queue } = this;
    const { rows } = prefetcher;
    const { run, task, subject } = queue.items;
    let place = this.fetched;
    let count = 0;
    for (; place < queue.runEnd && count < rows.length; place++) {
      if (task[run[place]] <= this.lastFetchedTask) rows[count++] = subject[run[place]];
    }
    this.fetched = place;
    prefetcher.count = count;
    this.fetch?.(prefetcher);
  }
}
