import type { Store } from '../state/store.ts';
import type { Clock } from './clock.ts';
import { DueQueue } from './due-queue.ts';

/** One kind of thing that can fall due. */
export interface Task {
  /** Its place in the order of ties, which `Agenda.setTasks` gives it. */
  rank: number;
  run(row: number): void;
  /** For a timer: at the start of a tick, it puts on the agenda its rows that are due. */
  scheduleAll?(): void;
}

/**
 * Everything that happens within a tick, in order of its exact time. This is what makes outcomes
 * independent of the tick rate. Ties go to the task listed first, then the lowest subject and other.
 */
export class Agenda {
  /** The item that `next` took, and when it was due. `clock.now` is the same, but kept within the tick. */
  task: Task = { rank: 0, run() {} };
  row = 0;
  dueAt = 0;
  private tasks: readonly Task[] = [];
  private readonly queue: DueQueue;
  private readonly clock: Clock;

  constructor(store: Store, clock: Clock) {
    this.clock = clock;
    this.queue = new DueQueue(clock);
    store.afterRestore(() => this.queue.clear());
  }

  /** Names every task, once, in the order in which they run when they are due at the same moment. */
  setTasks(tasks: readonly Task[]): void {
    this.tasks = tasks;
    for (const [rank, task] of tasks.entries()) task.rank = rank;
  }

  /** Has `task` run with `row` at `times[row]`, in this tick. */
  add(task: Task, times: Float64Array, row: number, subject: number, other: number): void {
    this.queue.add(task.rank, times, row, subject, other);
  }

  scheduleTimers(): void {
    const { tasks } = this;
    for (let i = 0; i < tasks.length; i++) tasks[i].scheduleAll?.();
  }

  /** Puts what has been added so far in order, in linear time. Later items wait in a heap. */
  sort(): void {
    this.queue.sort();
  }

  /** Takes the earliest item, and moves the clock to it. False when none is left. */
  next(): boolean {
    const { clock, queue } = this;
    const item = queue.take();
    if (item < 0) return false;
    const { time, task, row } = queue.items;
    this.task = this.tasks[task[item]];
    this.row = row[item];
    this.dueAt = time[item];
    if (this.dueAt > clock.now) {
      clock.now = Math.min(this.dueAt, clock.tickEnd);
      clock.elapsed = clock.now - clock.tickStart;
    }
    return true;
  }

  /** Takes the earliest item and runs it. False when none is left. */
  runNext(): boolean {
    if (!this.next()) return false;
    this.task.run(this.row);
    return true;
  }
}
