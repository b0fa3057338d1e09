import { GOLDEN_TURN } from '../math/angle.ts';
import type { Store } from '../state/store.ts';
import type { Clock } from '../time/clock.ts';
import type { Search } from './search.ts';

/** Vain searches take turns, as if in one queue that rules out this many actors a second. So a lone seeker hardly waits. */
const ACTORS_PER_SECOND = 50_000;
/** Seconds. However long that queue is, a search waits no more than this for each actor that it ruled out, and no more than this in all. */
const WAIT_EACH = 0.00025;
const LONGEST_WAIT = 0.5;

/** Slows the searches that are repeated until they find someone. */
export class SearchPacer {
  /** The time at which the queue will be empty. */
  private readonly state;
  private readonly clock: Clock;

  constructor(store: Store, clock: Clock) {
    this.state = store.counters('Searches', { busyUntil: 0 });
    this.clock = clock;
  }

  /** Seconds that an entity waits before it repeats a search that was in vain. Entities differ, so that a group does not search in step. */
  waitAfter({ ruledOut }: Search, seeker: number): number {
    if (ruledOut === 0) return 0;
    const { now } = this.clock;
    const queue = Math.min(
      LONGEST_WAIT,
      Math.max(0, this.state.busyUntil - now) + ruledOut / ACTORS_PER_SECOND,
    );
    this.state.busyUntil = now + queue;
    const most = Math.min(LONGEST_WAIT, WAIT_EACH * ruledOut) * (1 - ((seeker * GOLDEN_TURN) % 1) / 2);
    return Math.min(queue, most);
  }
}
