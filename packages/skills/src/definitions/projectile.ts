import { type Definition, field, isPlainObject, referenceField, type SettingsOf } from '@fusillade/ecs-core';
import { DESPAWN_REASONS, flightFields } from '@fusillade/projectiles';
import {
  effectsField,
  ignoreStatsField,
  LEAST_PER_SPEED,
  maxGenerationsField,
  perSpeedField,
  retargetField,
} from './shared.ts';
import { skillField } from './skill.ts';

export const onDespawnField = (about: string) =>
  field
    .list(
      field.node(about, {
        skill: skillField("It has the first cast's team, level, tags and stats, and no cooldown."),
        when: field
          .list(field.choice('The ends that set it off.', DESPAWN_REASONS))
          .default(DESPAWN_REASONS.filter((reason) => reason !== 'removed')),
        retarget: retargetField,
        maxGenerations: maxGenerationsField,
      }),
    )
    .default([]);

const timerFields = {
  skill: skillField('It is cast from where the projectile is, as an on-despawn skill would be.'),
  interval: field.interval('The time between casts, and before the first.'),
  retarget: field.flag("It makes no difference: a timer's skill always picks by its own `target`."),
  maxGenerations: maxGenerationsField,
};

const sound = (moment: string) => field.text(`For its \`${moment}\` event.`).optional();
const soundFields = {
  spawn: sound('spawn'),
  hit: sound('hit'),
  bounce: sound('bounce'),
  stick: sound('stick'),
  pickup: sound('pickup'),
  despawn: sound('despawn'),
};

export const projectileFields = {
  ...flightFields,
  onHit: effectsField('What it does to each actor that it hits, in order.').default([]),
  damage: field
    .amount(
      'With no `onHit`, short for a `damage` effect. For a ballistic path it scales with speed, and has a knockback.',
    )
    .optional(),
  perSpeed: perSpeedField(
    "The speed at which it deals just its `damage`. If left out, a ballistic path's `speed`; with neither, speed does not count.",
  ),
  sounds: field
    .object("The game's sound keys, which `content.inspect` gives back for an event's `name`.", soundFields)
    .optional(),
  ignoreStats: ignoreStatsField,
  pierceFalloff: field.fraction('The share of its remaining damage that each hit costs it.').default(0),
  onDespawn: onDespawnField(
    'A skill to cast where the projectile ends, or would have been `spent` but for a bonus.',
  ),
  onTimer: field.list(field.node('A skill to cast again and again in flight.', timerFields)).default([]),
};

export interface ProjectileSettings extends SettingsOf<typeof projectileFields> {}
export interface ProjectileDefinition extends Definition<ProjectileSettings> {}
export type DespawnEntry = ProjectileSettings['onDespawn'][number];
export type TimerEntry = ProjectileSettings['onTimer'][number];

export const projectileField = (about: string) =>
  referenceField<'projectile', ProjectileDefinition>('projectile', about);

/** The fields of a projectile's content data that its `damage` depends on. */
interface DamageShorthand {
  readonly damage?: unknown;
  readonly perSpeed?: unknown;
  readonly path: { readonly type: string; readonly speed?: unknown };
}

/** The effects, as content data, that a projectile's `damage` is short for. */
export function hitEffectsFor({ damage, perSpeed, path }: DamageShorthand): object[] {
  const isBallistic = path.type === 'ballistic';
  const reference = perSpeed ?? (isBallistic && isAlwaysMoving(path.speed) ? path.speed : undefined);
  const effect = { type: 'damage', amount: damage, ...(reference !== undefined && { perSpeed: reference }) };
  // The knockback is as far as the shot flies in 25 ms, so it suits any unit.
  return isBallistic ? [effect, { type: 'knockback', distance: 0.5, perSpeed: 20 }] : [effect];
}

/** Whether a speed as written, which may scale with level, is one to divide by. */
function isAlwaysMoving(speed: unknown): boolean {
  if (Array.isArray(speed)) return speed.every(isAlwaysMoving);
  if (isPlainObject(speed)) return isAlwaysMoving(speed.base);
  return typeof speed === 'number' && speed >= LEAST_PER_SPEED;
}
