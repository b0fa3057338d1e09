import { defineEvent, type PayloadOf } from '@fusillade/ecs-core';

export type StrikeShape = 'beam' | 'chain' | 'arc';

export const strikeEvent = defineEvent((read) => ({
  tick: read.tick,
  time: read.time,
  skill: read.text(),
  shape: read.text<StrikeShape>(),
  source: read.optionalHandle(),
  ...read.place(),
  to: read.place(),
  /** A beam's. */
  width: read.number(),
  /** An arc's. */
  degrees: read.number(),
}));

/** An instant beam, one jump of a chain, or a melee arc whose middle runs from the place to `to`. */
export interface StrikeEvent extends PayloadOf<typeof strikeEvent> {}

/** For craters too. */
export const blastEvent = defineEvent((read) => ({
  tick: read.tick,
  time: read.time,
  skill: read.text(),
  ...read.place(),
  radius: read.number(),
}));

export interface BlastEvent extends PayloadOf<typeof blastEvent> {}
