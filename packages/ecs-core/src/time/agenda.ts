import type { Store } from '../state/store.ts';
import type { Clock } from './clock.ts';
import { DueQueue } from './due-queue.ts';

/** One kind of thing that can fall due. */
export interface Task {
  /** Its place in the order of ties, which `Agenda.setTasks` gives it. */
  rank: number;
  /** `item` is for `Agenda.isStillDue`. */
  run(row: number, item: number): void;
  /** For a timer: at the start of a tick, it puts on the agenda its rows that are due. */
  scheduleAll?(): void;
}

/**
 * Everything that happens within a tick, in order of its exact time. This is what makes outcomes
 * independent of the tick rate. Ties go to the task listed first, then the lowest subject and other.
 */
export class Agenda {
  private tasks: readonly Task[] = [];
  private readonly queue: DueQueue;
  private readonly clock: Clock;

  constructor(store: Store, clock: Clock) {
    this.clock = clock;
    this.queue = new DueQueue(clock);
    store.afterRestore(() => this.queue.clear());
  }

  /** Whether its items are being taken. Before that they are yet to be planned, and afterwards the tick has no more moments. */
  get isRunning(): boolean {
    return this.queue.isSorted;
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

  /** For a stage that takes many items at once. `items.run` has the next ones in order, from the place `head`. */
  get items() {
    return this.queue.items;
  }

  get head(): number {
    return this.queue.head;
  }

  /** The place at which those end, within so many. It may stop short of an item that came late, or move `head` back for one. */
  lookAhead(most: number): number {
    return this.queue.lookAhead(most);
  }

  /** Takes those up to a place, itself included, without running them. */
  skipTo(place: number): void {
    this.queue.head = place + 1;
    this.arriveAt(this.items.run[place]);
  }

  /** Takes the earliest item and returns it. When none is left it is −1, and the agenda starts afresh. */
  next(): number {
    const item = this.queue.take();
    if (item < 0) this.queue.clear();
    else this.arriveAt(item);
    return item;
  }

  /** Takes the earliest item and runs it. False when none is left. */
  runNext(): boolean {
    const item = this.next();
    if (item >= 0) this.run(item);
    return item >= 0;
  }

  run(item: number): void {
    const { task, row } = this.items;
    this.tasks[task[item]].run(row[item], item);
  }

  /** False if the time of an item's row has been moved since it was added. */
  isStillDue(item: number, times: Float64Array): boolean {
    const { time, row } = this.items;
    return times[row[item]] === time[item];
  }

  /** Moves the clock to an item's time, but not back, nor out of the tick. */
  private arriveAt(item: number): void {
    const { clock } = this;
    const dueAt = this.items.time[item];
    if (dueAt <= clock.now) return;
    clock.now = Math.min(dueAt, clock.tickEnd);
    clock.elapsed = clock.now - clock.tickStart;
  }
}
