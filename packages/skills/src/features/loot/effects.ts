import { field } from '@fusillade/ecs-core';
import { pickupField } from '../../definitions/pickup.ts';
import type { ContextWith } from '../../effects/context.ts';
import { defineEffect } from '../../effects/effect.ts';
import type { Loot } from './loot.ts';

export const drop = defineEffect({
  type: 'drop',
  about: "Leaves pickups, at the cast's level, on the ground below where an area would go off.",
  fields: { pickup: pickupField('What to leave.'), count: field.count('How many.').default(1) },
  signatures: { dropPickups: { takes: ['pickup', 'count'] } },

  apply: (use, { pickup, count }, context: ContextWith<Loot>) => context.dropPickups(use, pickup, count),
});
