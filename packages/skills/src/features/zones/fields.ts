import { field, type SettingsOf } from '@fusillade/ecs-core';
import { effectsField, falloffField, hitsField, passesWallsField } from '../../definitions/shared.ts';

export const zoneFields = {
  radius: field.length('Its size.'),
  interval: field.interval('The time between its pulses, and before the first.'),
  effects: effectsField('What each pulse does to each actor in it.'),
  onEntry: field.flag(
    'Each actor has its own clock, and is first affected as it comes in, however fast it crosses.',
  ),
  falloff: falloffField,
  stacks: field
    .flag('If false, overlapping zones of this effect affect an actor as one: the strongest.')
    .default(true),
  hits: hitsField,
  passesWalls: passesWallsField,
};

export const groundZoneFields = { ...zoneFields, duration: field.seconds('How long it lasts.') };
export const auraFields = {
  ...zoneFields,
  duration: field.seconds('How long it lasts. No limit if left out.').optional(),
};

export type ZoneSettings = SettingsOf<typeof zoneFields> & { duration: number | undefined };
