import { NONE } from '../limits.ts';
import type { Handle } from '../state/handles.ts';
import type { Store } from '../state/store.ts';
import type { Channel, EventLog } from './event-log.ts';
import { defineEvent, type PayloadOf } from './event-type.ts';

const overflowEvent = defineEvent((read) => ({
  tick: read.tick,
  time: read.time,
  /** The `createCombat` option that was reached. `procBudget` means procs whose chain was 2 seconds behind, or work that could not wait. */
  limit: read.text<'maxProjectiles' | 'maxWaitingProcs' | 'procBudget' | 'maxActors' | 'maxPickups'>(),
  /** How many projectiles, procs, summons or pickups were refused. It is 0 if the tick went far beyond `procBudget`, but nothing was dropped. */
  refused: read.number(),
  /** For procs: their owner, if they had one. */
  actor: read.optionalHandle(),
  /** For procs: the skill of the first that this actor lost in the tick. */
  skill: read.optionalText(),
}));

/** Work was refused at a limit, or went far beyond the proc budget. A tick has at most one of these for each limit and actor. */
export interface OverflowEvent extends PayloadOf<typeof overflowEvent> {}

type CountedLimit = 'maxProjectiles' | 'maxWaitingProcs' | 'maxActors' | 'maxPickups';

/** Its counts become an event at the end of the tick. So like pending events they are saved, but are no part of the state or its hash. */
export const OVERFLOW_COUNTERS = 'Overflow';

/** Counts what a limit refuses, and reports it once a tick. */
export class Overflow {
  readonly channel: Channel<OverflowEvent>;
  /** Only a save from 0.1.0 has procs counted here. */
  readonly refused: Record<CountedLimit, number>;

  constructor(store: Store, log: EventLog) {
    this.refused = store.counters(OVERFLOW_COUNTERS, {
      maxProjectiles: 0,
      maxWaitingProcs: 0,
      maxActors: 0,
      maxPickups: 0,
    });
    this.channel = log.channels({ overflow: overflowEvent }).overflow;
  }

  report(): void {
    if (this.refused.maxProjectiles > 0) this.reportLimit('maxProjectiles');
    if (this.refused.maxWaitingProcs > 0) this.reportLimit('maxWaitingProcs');
    if (this.refused.maxActors > 0) this.reportLimit('maxActors');
    if (this.refused.maxPickups > 0) this.reportLimit('maxPickups');
  }

  announce(limit: OverflowEvent['limit'], refused: number, actor: Handle, skill: string): void {
    this.channel.send({ limit, refused, actor, skill });
  }

  private reportLimit(limit: CountedLimit): void {
    this.announce(limit, this.refused[limit], NONE, '');
    this.refused[limit] = 0;
  }
}
