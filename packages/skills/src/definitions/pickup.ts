import { type Definition, field, referenceField, type SettingsOf } from '@fusillade/ecs-core';
import { effectsField } from './shared.ts';

export const pickupFields = {
  radius: field.length('A collector must reach its edge.'),
  lifetime: field.seconds('How long it lies there. For good if left out.').optional(),
  flightTime: field.seconds('How long it takes to fly to its collector.').default(0.2),
  effects: effectsField('What it does to its collector, who counts as their caster.').default([]),
};

export interface PickupSettings extends SettingsOf<typeof pickupFields> {}
export interface PickupDefinition extends Definition<PickupSettings> {}

export const pickupField = (about: string) => referenceField<'pickup', PickupDefinition>('pickup', about);
