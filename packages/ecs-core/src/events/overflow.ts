import { NONE } from '../limits.ts';
import type { Handle } from '../state/handles.ts';
import type { Store } from '../state/store.ts';
import type { Channel, EventLog, Stamp } from './event-log.ts';

/** Work was refused at a limit. A tick has at most one of these for each limit and actor. */
export interface OverflowEvent extends Stamp {
  /** The `createCombat` option that was reached. `procBudget` means procs whose chain was 2 seconds behind. */
  limit: 'maxProjectiles' | 'maxWaitingProcs' | 'procBudget';
  /** How many projectiles or procs were refused. */
  refused: number;
  /** For procs: their owner, if they had one. */
  actor: Handle | undefined;
  /** For procs: the skill of the first that this actor lost in the tick. */
  skill: string | undefined;
}

type CountedLimit = 'maxProjectiles' | 'maxWaitingProcs';

/** Its counts are an event in the making. So like pending events they are saved, but are no part of the state or its hash. */
export const OVERFLOW_COUNTERS = 'Overflow';

/** Counts what a limit refuses, and reports it once a tick. */
export class Overflow {
  readonly channel: Channel<OverflowEvent>;
  /** Only a save from 0.1.0 has procs counted here. */
  readonly refused: Record<CountedLimit, number>;
  private readonly log: EventLog;

  constructor(store: Store, log: EventLog) {
    this.refused = store.counters(OVERFLOW_COUNTERS, { maxProjectiles: 0, maxWaitingProcs: 0 });
    this.log = log;
    this.channel = log.channel('overflow', (queue, tick, time) => ({
      tick,
      time,
      limit: queue.readText<OverflowEvent['limit']>(),
      refused: queue.readNumber(),
      actor: queue.readHandle(),
      skill: queue.readText() || undefined,
    }));
  }

  report(): void {
    if (this.refused.maxProjectiles > 0) this.reportLimit('maxProjectiles');
    if (this.refused.maxWaitingProcs > 0) this.reportLimit('maxWaitingProcs');
  }

  announce(limit: OverflowEvent['limit'], refused: number, actor: Handle, skill: string): void {
    this.log.write(this.channel).text(limit).number(refused).number(actor).text(skill);
  }

  private reportLimit(limit: CountedLimit): void {
    this.announce(limit, this.refused[limit], NONE, '');
    this.refused[limit] = 0;
  }
}
