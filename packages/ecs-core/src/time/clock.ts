import type { Store } from '../state/store.ts';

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
  private readonly state: { tick: number };

  constructor(store: Store, tickRate: number) {
    this.state = store.counters('Clock', { tick: 0 });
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
    this.ticking = true;
  }

  /** Also after the count of ticks has been put back. */
  endTick(): void {
    this.tickStart = this.now = this.tickEnd = this.state.tick / this.tickRate;
    this.elapsed = 0;
    this.ticking = false;
  }
}
