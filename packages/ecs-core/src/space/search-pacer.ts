import { GOLDEN_TURN } from '../math/angle.ts';
import type { Clock } from '../time/clock.ts';
import type { Search } from './search.ts';

/** A tick's vain searches may rule out this many actors before any has to wait, so that a few seekers react at once. */
const FREE_EACH_TICK = 4096;
/** Seconds that a vain search waits for each actor that it had to rule out, and the most that it waits. */
const WAIT_EACH = 0.00025;
const LONGEST_WAIT = 0.5;

/** Slows the searches that are repeated until they find someone, once they are a large part of a tick. */
export class SearchPacer {
  /** In this tick. Nothing between ticks reads it, so it is not saved. */
  private ruledOut = 0;
  private readonly clock: Clock;

  constructor(clock: Clock) {
    this.clock = clock;
  }

  beginTick(): void {
    this.ruledOut = 0;
  }

  /** Seconds that an entity waits before it repeats a search that was in vain. Entities differ, so that a group does not search in step. */
  waitAfter({ ruledOut }: Search, seeker: number): number {
    if (!this.clock.ticking) return 0;
    this.ruledOut += ruledOut;
    if (this.ruledOut <= FREE_EACH_TICK) return 0;
    return Math.min(LONGEST_WAIT, WAIT_EACH * ruledOut) * (1 - ((seeker * GOLDEN_TURN) % 1) / 2);
  }
}
