import { defineEvent, type PayloadOf } from '@fusillade/ecs-core';

export const castEvent = defineEvent((read) => ({
  tick: read.tick,
  time: read.time,
  skill: read.text(),
  caster: read.optionalHandle(),
  target: read.optionalHandle(),
  ...read.place(),
  /** A horizontal unit vector. */
  direction: read.place(),
  /** Seconds until its effects. */
  windup: read.number(),
  /** The caster's. */
  kind: read.optionalText(),
  slot: read.optionalText(),
}));

/** The place is the aim point: where an area would go off. */
export interface CastEvent extends PayloadOf<typeof castEvent> {}
