import { defineEvent, type PayloadOf } from '@fusillade/ecs-core';

/** `DamageEvents` fills in its records. */
export const damageEvent = defineEvent((read) => ({
  tick: read.tick,
  time: read.time,
  target: read.handle(),
  /** It may have gone stale. */
  source: read.optionalHandle(),
  x: read.number(),
  y: read.number(),
  z: read.number(),
  /** Overkill included, and what was `absorbed` left out. */
  amount: read.number(),
  type: read.text(),
  critical: read.flag(),
  /** Names from the first cast down, such as `['mortar', 'shell', 'blast']`. */
  cause: read.names(),
  /** The target's. */
  kind: read.optionalText(),
  /** The first summoner of the source's line, or else the source. */
  credit: read.optionalHandle(),
  /** The slot of the skill that caused it, if that is in one. */
  slot: read.optionalText(),
  /** What shields took. */
  absorbed: read.number(),
}));

export const killEvent = defineEvent((read) => ({
  tick: read.tick,
  time: read.time,
  target: read.handle(),
  /** It may have gone stale. */
  source: read.optionalHandle(),
  ...read.place(),
  /** Names from the first cast down. */
  cause: read.names(),
  /** The target's. */
  kind: read.optionalText(),
  /** The first summoner of the source's line, or else the source. */
  credit: read.optionalHandle(),
  /** The slot of the skill that caused it, if that is in one. */
  slot: read.optionalText(),
}));

export const blockEvent = defineEvent((read) => ({
  tick: read.tick,
  time: read.time,
  target: read.handle(),
  /** It may have gone stale. */
  source: read.optionalHandle(),
  ...read.place(),
  /** Names from the first cast down. */
  cause: read.names(),
  /** The target's. */
  kind: read.optionalText(),
}));

export const healEvent = defineEvent((read) => ({
  tick: read.tick,
  time: read.time,
  target: read.handle(),
  /** It may have gone stale. */
  source: read.optionalHandle(),
  ...read.place(),
  /** The health gained. */
  amount: read.number(),
  /** Names from the first cast down. */
  cause: read.names(),
  /** The target's. */
  kind: read.optionalText(),
}));

/** The place is the target's. */
export interface DamageEvent extends PayloadOf<typeof damageEvent> {}
/** The place is the target's. */
export interface KillEvent extends PayloadOf<typeof killEvent> {}
/** The place is the target's. */
export interface HealEvent extends PayloadOf<typeof healEvent> {}
/** The place is the target's. */
export interface BlockEvent extends PayloadOf<typeof blockEvent> {}
