import { defineEvent, type EventReader, type PayloadOf } from '@fusillade/ecs-core';

/** `replaced` is by a newer summon, at `max`. */
export type RemovalReason = 'death' | 'expired' | 'replaced' | 'removed';

const readActor = (read: EventReader) => ({
  actor: read.handle(),
  /** The name of its definition. */
  type: read.text(),
  kind: read.text(),
  team: read.text(),
  ...read.place(),
  /** It may have gone stale. */
  summoner: read.optionalHandle(),
});

export const actorEvents = {
  actorAdded: defineEvent((read) => ({ tick: read.tick, time: read.time, ...readActor(read) })),
  actorRemoved: defineEvent((read) => ({
    tick: read.tick,
    time: read.time,
    ...readActor(read),
    reason: read.text<RemovalReason>(),
  })),
};

/** An actor with a `type` has been added or summoned. */
export interface ActorAddedEvent extends PayloadOf<typeof actorEvents.actorAdded> {}
/** An actor with a `type` has left the fight. */
export interface ActorRemovedEvent extends PayloadOf<typeof actorEvents.actorRemoved> {}
