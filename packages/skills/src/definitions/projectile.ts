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

export const projectileFields = {
  ...flightFields,
  onHit: effectsField('What it does to each actor that it hits.').default([]),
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
