import { field } from '@fusillade/ecs-core';
import { zoneFields } from '../areas/zones.ts';
import { defineEffect } from './effect.ts';

export const aura = defineEffect({
  type: 'aura',
  about:
    'A zone that follows the caster, takes up its new levels and stats, and ends on unequip or death. Casting it again refreshes it.',
  fields: { ...zoneFields, duration: field.seconds('How long it lasts. No limit if left out.').optional() },

  apply(use, _settings, { fight }) {
    fight.followers.raiseAura(use);
  },

  follows: () => true,
});
