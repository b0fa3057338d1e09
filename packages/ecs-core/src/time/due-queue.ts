import { floats, ints, Table } from '../state/table.ts';
import type { Clock } from './clock.ts';

/** An item that is further than this from its place in the sorted run waits in the heap instead. */
const FURTHEST_SHIFT = 8;

/**
 * A tick's items in order of time, then task, subject and other. Most are known before the first is taken,
 * and those are sorted in linear time. The few that come later wait in a heap.
 */
export class DueQueue {
  private readonly table = new Table({
    time: floats(),
    task: ints(),
    row: ints(),
    subject: ints(),
    other: ints(),
    slice: ints(),
    // These are indexed by place, not by item.
    run: ints(),
    heap: ints(),
    sliceStart: ints(),
  });
  readonly items = this.table.columns;
  /** What is left of the sorted run. */
  head = 0;
  private runEnd = 0;
  private added = 0;
  /** From `sort` until `clear`. */
  isSorted = false;
  private heapSize = 0;
  private readonly clock: Clock;

  constructor(clock: Clock) {
    this.clock = clock;
  }

  add(task: number, times: Float64Array, row: number, subject: number, other: number): void {
    const { items } = this;
    const item = this.added++;
    this.table.reserve(this.added + 1);
    items.time[item] = times[row];
    items.task[item] = task;
    items.row[item] = row;
    items.subject[item] = subject;
    items.other[item] = other;
    if (this.isSorted) this.push(item);
  }

  /** Removes the earliest item and returns it, or −1. */
  take(): number {
    if (this.lookAhead(1) > this.head) return this.items.run[this.head++];
    return this.heapSize === 0 ? -1 : this.pop();
  }

  /** The place in the run up to which, from `head`, its items are the earliest of all. It looks no further than so many. */
  lookAhead(most: number): number {
    if (!this.isSorted) this.sort();
    const { run, heap } = this.items;
    // The heap's first item joins the run once it is the earliest, in a place that has been taken.
    const isHeapNext =
      this.heapSize > 0 && (this.head === this.runEnd || this.precedes(heap[0], run[this.head]));
    if (isHeapNext && this.head > 0) run[--this.head] = this.pop();
    const end = Math.min(this.runEnd, this.head + most);
    if (this.heapSize === 0) return end;
    let place = this.head;
    for (let high = end; place < high; ) {
      const middle = (place + high) >> 1;
      if (this.precedes(heap[0], run[middle])) high = middle;
      else place = middle + 1;
    }
    return place;
  }

  clear(): void {
    this.added = this.head = this.runEnd = this.heapSize = 0;
    this.isSorted = false;
  }

  /** At most once before each run of `take`. */
  sort(): void {
    this.sortBySlice();
    const { run } = this.items;
    let end = 0;
    for (let i = 0; i < this.added; i++) {
      const item = run[i];
      let place = end;
      while (place > 0 && end - place <= FURTHEST_SHIFT && this.precedes(item, run[place - 1])) place--;
      if (end - place > FURTHEST_SHIFT) {
        this.push(item);
        continue;
      }
      for (let later = end++; later > place; later--) run[later] = run[later - 1];
      run[place] = item;
    }
    this.runEnd = end;
    this.isSorted = true;
  }

  /** A counting sort, with the tick cut into as many slices as there are items. */
  private sortBySlice(): void {
    const { time, slice, sliceStart, run } = this.items;
    const { added } = this;
    const { tickStart, tickRate } = this.clock;
    sliceStart.fill(0, 0, added + 1);
    for (let item = 0; item < added; item++) {
      const share = (time[item] - tickStart) * tickRate;
      slice[item] = share >= 1 ? added - 1 : share > 0 ? (share * (added - 1)) | 0 : 0;
      sliceStart[slice[item] + 1]++;
    }
    for (let i = 1, sum = 0; i < added; i++) sliceStart[i] = sum += sliceStart[i];
    for (let item = 0; item < added; item++) run[sliceStart[slice[item]]++] = item;
  }

  private push(item: number): void {
    const { heap } = this.items;
    let place = this.heapSize++;
    for (; place > 0 && this.precedes(item, heap[(place - 1) >> 1]); place = (place - 1) >> 1) {
      heap[place] = heap[(place - 1) >> 1];
    }
    heap[place] = item;
  }

  private pop(): number {
    const { heap } = this.items;
    const top = heap[0];
    const last = heap[--this.heapSize];
    let place = 0;
    for (let child = 1; child < this.heapSize; child = 2 * place + 1) {
      if (child + 1 < this.heapSize && this.precedes(heap[child + 1], heap[child])) child++;
      if (!this.precedes(heap[child], last)) break;
      heap[place] = heap[child];
      place = child;
    }
    heap[place] = last;
    return top;
  }

  private precedes(a: number, b: number): boolean {
    const { time } = this.items;
    if (time[a] !== time[b]) return time[a] < time[b];
    const { task, subject, other } = this.items;
    return (task[a] - task[b] || subject[a] - subject[b] || other[a] - other[b]) < 0;
  }
}
