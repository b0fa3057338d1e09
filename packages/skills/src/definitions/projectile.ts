import { type Definition, field, referenceField, type SettingsOf } from '@fusillade/ecs-core';
import { DESPAWN_REASONS, flightFields } from '@fusillade/projectiles';
import { effectsField, maxGenerationsField, skillField } from './shared.ts';

export const onDespawnField = field
  .list(
    field.node('A skill to cast where the projectile ends.', {
      skill: skillField("It has the first cast's team, level, tags and stats, and no cooldown."),
      when: field
        .list(field.choice('The ends that set it off.', DESPAWN_REASONS))
        .default(DESPAWN_REASONS.filter((reason) => reason !== 'removed')),
      maxGenerations: maxGenerationsField,
    }),
  )
  .default([]);

const timerFields = {
  skill: skillField('It is cast from where the projectile is, as an on-despawn skill would be.'),
  interval: field.interval('The time between casts, and before the first.'),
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
      'With no `onHit`, short for a `damage` effect. For a ballistic path it has `perSpeed: 20`, and a knockback.',
    )
    .optional(),
  sounds: field
    .object("The game's sound keys, which `content.inspect` gives back for an event's `name`.", soundFields)
    .optional(),
  pierceFalloff: field.fraction('The share of its remaining damage that each hit costs it.').default(0),
  onDespawn: onDespawnField,
  onTimer: field.list(field.node('A skill to cast again and again in flight.', timerFields)).default([]),
};

export interface ProjectileSettings extends SettingsOf<typeof projectileFields> {}
export interface ProjectileDefinition extends Definition<ProjectileSettings> {}
export type DespawnEntry = ProjectileSettings['onDespawn'][number];
export type TimerEntry = ProjectileSettings['onTimer'][number];

export const projectileField = (about: string) =>
  referenceField<'projectile', ProjectileDefinition>('projectile', about);

/** The effects, as content data, that a projectile's `damage` is short for. */
export function hitEffectsFor(amount: unknown, isBallistic: boolean): object[] {
  if (!isBallistic) return [{ type: 'damage', amount }];
  // The knockback is as far as the shot flies in 25 ms, so it suits any unit.
  return [
    { type: 'damage', amount, perSpeed: 20 },
    { type: 'knockback', distance: 0.5, perSpeed: 20 },
  ];
}
