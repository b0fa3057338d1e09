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
  /** The item that was last looked at: the rank of its task, its row, and when it is due. `clock.now` is kept within the tick. */
  rank = 0;
  row = 0;
  dueAt = 0;
  private item = 0;
  private tasks: readonly Task[] = [];
  private readonly queue: DueQueue;
  private readonly clock: Clock;

  constructor(store: Store, clock: Clock) {
    this.clock = clock;
    this.queue = new DueQueue(clock);
    store.afterRestore(() => this.queue.clear());
  }

  get task(): Task {
    return this.tasks[this.rank];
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

  /** Looks at the earliest item, and leaves it there. False when none is left. */
  peek(): boolean {
    const { queue } = this;
    const item = queue.peek();
    if (item < 0) return false;
    const { time, task, row } = queue.items;
    this.item = item;
    this.rank = task[item];
    this.row = row[item];
    this.dueAt = time[item];
    return true;
  }

  /** Takes the item that `peek` found, and moves the clock to it. */
  take(): void {
    const { clock, dueAt } = this;
    this.queue.take(this.item);
    if (dueAt <= clock.now) return;
    clock.now = Math.min(dueAt, clock.tickEnd);
    clock.elapsed = clock.now - clock.tickStart;
  }

  /** Takes the earliest item. When none is left it is false, and the agenda starts afresh. */
  next(): boolean {
    const hasItem = this.peek();
    if (hasItem) this.take();
    else this.queue.clear();
    return hasItem;
  }

  /** Takes the earliest item and runs it. False when none is left. */
  runNext(): boolean {
    if (!this.next()) return false;
    this.task.run(this.row);
    return true;
  }
}
