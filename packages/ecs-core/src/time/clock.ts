import { TIME_SLACK } from '../limits.ts';
import type { Store } from '../state/store.ts';

/** 2⁻⁵⁰ of a time is a few of the steps between the floats near it. */
const RELATIVE_SLACK = 1 / 0x4000000000000;

/** Seconds, or three centuries. Not far beyond it the shortest interval would no longer move a time on. */
const LONGEST_FIGHT = 1e10;

/** Time in seconds. It comes from the count of ticks and is never summed, so it does not drift. */
export class Clock {
  readonly tickRate: number;
  readonly tickSeconds: number;
  /** Whether a tick is running. Between ticks, `tickStart`, `now` and `tickEnd` are equal. */
  ticking = false;
  tickStart = 0;
  tickEnd = 0;
  now = 0;
  /** `now − tickStart`. */
  elapsed = 0;
  /** Seconds. A timer due this close to a moment is due at it. It grows late in a fight, when times round more coarsely. */
  slack = TIME_SLACK;
  private readonly state: { tick: number };

  constructor(store: Store, tickRate: number) {
    this.state = store.counters('Clock', { tick: 0 }, { tick: { min: 0, max: LONGEST_FIGHT * tickRate } });
    this.tickRate = tickRate;
    this.tickSeconds = 1 / tickRate;
    store.afterRestore(() => this.endTick());
  }

  /** The tick that is running, or else the last one that ran. */
  get tick(): number {
    return this.state.tick;
  }

  beginTick(): void {
    this.tickEnd = ++this.state.tick / this.tickRate;
    this.slack = Math.max(TIME_SLACK, this.tickEnd * RELATIVE_SLACK);
    this.ticking = true;
  }

  /** Also after the count of ticks has been put back. */
  endTick(): void {
    this.tickStart = this.now = this.tickEnd = this.state.tick / this.tickRate;
    this.slack = Math.max(TIME_SLACK, this.tickEnd * RELATIVE_SLACK);
    this.elapsed = 0;
    this.ticking = false;
  }
}
