import {
  DAMAGE_GROUPS,
  type Definition,
  field,
  type Part,
  partField,
  type SettingsOf,
} from '@fusillade/ecs-core';
import type { PathKind } from './paths/path.ts';

/** As a pierce count: no number of hits ends the projectile. */
export const UNLIMITED_PIERCE = 255;
/** Each fork doubles the shots, so this allows 1,024 from one. */
export const MAX_FORKS = 10;
export const MAX_CHAINS = 255;

export const homingFields = {
  turnDegreesPerSecond: field.degreesPerSecond('The fastest that it can turn.', { min: 0 }).default(180),
  range: field.length('How far away it finds a new target. No limit if left out.').optional(),
  lead: field.flag('Steers for where a moving target will be.').default(true),
};

export const bounceFields = {
  elasticity: field.fraction('The share of its speed that it keeps.').default(0.75),
  count: field.count('Bounces. The contact after the last one ends the shot.').default(1),
};

export type HomingSettings = SettingsOf<typeof homingFields>;
export type BounceSettings = SettingsOf<typeof bounceFields>;

/** How a projectile flies and what stops it. What it does to those it hits is declared with the skills. */
export const flightFields = {
  path: partField<'path', Part<PathKind>>('path', 'How it flies.'),
  radius: field.length('Its size against actors and walls.').default(0),
  lifetime: field.seconds('How long it flies before it is `expired`.').default(10),
  hits: field.choice('Whom it hits.', DAMAGE_GROUPS).default('enemies'),
  pierce: field
    .count('How many hits end it; 255 for no limit.', { min: 1, max: UNLIMITED_PIERCE })
    .default(1),
  forks: field
    .count('Times that it splits in two once its pierce is used up.', { max: MAX_FORKS })
    .default(0),
  chains: field
    .count('Times that it turns to the nearest new victim once it cannot pierce or fork.', {
      max: MAX_CHAINS,
    })
    .default(0),
  chainRange: field.length('How far it chains. If left out, as far as it can still fly.').optional(),
  rehitInterval: field.interval('How soon it may hit the same actor again. Never, if left out.').optional(),
  bounce: field.object('Makes it bounce off walls.', bounceFields).optional(),
  passesWalls: field.flag('Walls do not stop it.'),
  clearsTall: field.flag('It flies over walls that are marked `tall`.'),
  reserve: field.fixed('Room for this many is made before play, so that no tick has to.', 0, 4e6).default(0),
};

export type FlightSettings = SettingsOf<typeof flightFields>;
export type FlightDefinition = Definition<FlightSettings>;
