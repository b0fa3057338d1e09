import {
  DAMAGE_GROUPS,
  type Definition,
  field,
  type Part,
  partField,
  type SettingsOf,
} from '@fusillade/ecs-core';
import { LONGEST_STAY } from './features/ballistics/limits.ts';
import type { PathKind } from './paths/path.ts';
import { bounceFields } from './turning-fields.ts';

/** As a pierce count: no number of hits ends the projectile. */
export const UNLIMITED_PIERCE = 255;
/** Each fork doubles the shots, so this allows 1,024 from one. */
export const MAX_FORKS = 10;
export const MAX_CHAINS = 255;

/** How a projectile flies and what stops it. What it does to those it hits is declared with the skills. */
export const flightFields = {
  path: partField<'path', Part<PathKind>>('path', 'How it flies.'),
  radius: field.length('Its size against actors and walls.').default(0),
  size: field
    .length('Makes it a cube of this side against actors, while walls stop its centre. It replaces `radius`.')
    .optional(),
  lifetime: field
    .seconds(
      'How long it flies, or floats, before it is `expired`. At most 3,600 if it has gravity. If left out, 10, or longer if a solved arc needs it.',
    )
    .optional(),
  hits: field.choice('Whom it hits.', DAMAGE_GROUPS).default('enemies'),
  pierce: field
    .count('How many hits end it; 255 for no limit.', { min: 1, max: UNLIMITED_PIERCE, maxIsUnlimited: true })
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
  bounce: field.object('Makes it bounce off walls and the ground.', bounceFields).optional(),
  passesWalls: field.flag('Walls and tiles do not stop it. The ground still does.'),
  clearsTall: field.flag('It flies over walls that are marked `tall`.'),
  breaks: field.flag(
    'It ends at its first contact. A ballistic shot that does not break rebounds from an invulnerable body.',
  ),
  sticks: field.flag('It stays, harmless, in the wall or ground that stops it, and falls if that goes.'),
  stuckSeconds: field
    .seconds('How long it stays stuck before it is `expired`.', { max: LONGEST_STAY })
    .default(60),
  floats: field.flag("It rises to a liquid's surface and rests there. It must be ballistic."),
  item: field
    .text('What an actor with a `pickupRadius` collects it as, once it is stuck or floating.')
    .optional(),
  reserve: field.fixed('Room for this many is made before play, so that no tick has to.', 0, 4e6).default(0),
};

export type FlightSettings = SettingsOf<typeof flightFields>;
export type FlightDefinition = Definition<FlightSettings>;

/** The faults that involve more than one field, by the field to blame. */
export function checkFlight({
  path,
  radius,
  size,
  lifetime = 0,
  breaks,
  sticks,
  floats,
  bounce,
}: FlightSettings): [string, string][] {
  const { hasGravity, isThrown } = path.kind;
  const faults: [boolean, string, string][] = [
    [size !== undefined && radius > 0, 'size', 'a projectile has a "size" or a "radius", and not both.'],
    [
      isThrown && lifetime > LONGEST_STAY,
      'lifetime',
      `expected at most ${LONGEST_STAY} seconds for a ${path.kind.type} path, found ${lifetime}.`,
    ],
    [breaks && sticks, 'sticks', 'one that "breaks" ends at its first contact, so it cannot stick.'],
    [
      breaks && bounce !== undefined,
      'bounce',
      'one that "breaks" ends at its first contact, so it cannot bounce.',
    ],
    [floats && !hasGravity, 'floats', 'only a projectile with a ballistic path can float.'],
  ];
  return faults.filter(([isFault]) => isFault).map(([, name, message]) => [name, message]);
}
