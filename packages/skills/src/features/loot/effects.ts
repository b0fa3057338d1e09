import { field } from '@fusillade/ecs-core';
import { pickupField } from '../../definitions/pickup.ts';
import { defineFeatureEffect } from '../../effects/effect.ts';
import { Loot } from './loot.ts';

export const drop = defineFeatureEffect(Loot, {
  type: 'drop',
  about: "Leaves pickups, at the cast's level, where an area would go off.",
  fields: { pickup: pickupField('What to leave.'), count: field.count('How many.').default(1) },

  apply: (use, { pickup, count }, { feature }) => feature.dropFrom(use, pickup, count),
});
