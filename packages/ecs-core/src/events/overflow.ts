import type { Store } from '../state/store.ts';
import type { Channel, EventLog, Stamp } from './event-log.ts';

/** Work was refused at a limit. There is at most one of these for each limit in a tick. */
export interface OverflowEvent extends Stamp {
  /** The `createCombat` option that was reached. */
  limit: 'maxProjectiles' | 'maxWaitingProcs';
  /** How many projectiles or procs were refused. */
  refused: number;
}

/** Its counts are an event in the making. So like pending events they are saved, but are no part of the state or its hash. */
export const OVERFLOW_COUNTERS = 'Overflow';

/** Counts what a limit refuses, and reports it once a tick. */
export class Overflow {
  readonly channel: Channel<OverflowEvent>;
  readonly refused: Record<OverflowEvent['limit'], number>;
  private readonly log: EventLog;

  constructor(store: Store, log: EventLog) {
    this.refused = store.counters(OVERFLOW_COUNTERS, { maxProjectiles: 0, maxWaitingProcs: 0 });
    this.log = log;
    this.channel = log.channel('overflow', (queue, tick, time) => ({
      tick,
      time,
      limit: queue.readText<OverflowEvent['limit']>(),
      refused: queue.readNumber(),
    }));
  }

  report(): void {
    if (this.refused.maxProjectiles > 0) this.reportLimit('maxProjectiles');
    if (this.refused.maxWaitingProcs > 0) this.reportLimit('maxWaitingProcs');
  }

  private reportLimit(limit: OverflowEvent['limit']): void {
    this.log.write(this.channel).text(limit).number(this.refused[limit]);
    this.refused[limit] = 0;
  }
}
