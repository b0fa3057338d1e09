import { field } from '@fusillade/ecs-core';
import { defineFeatureEffect } from '../../effects/effect.ts';
import { Zones, zoneFields } from './zones.ts';

export const groundZone = defineFeatureEffect(Zones, {
  type: 'ground_zone',
  about: 'A lasting disc that affects the bodies that overlap it and whose span contains its height.',
  fields: { ...zoneFields, duration: field.seconds('How long it lasts.') },
  spreads: true,

  apply(use, _settings, { feature }) {
    feature.start(use, false);
  },
  pulse: (use, settings, { feature }) => feature.affect(use, settings),
});

export const aura = defineFeatureEffect(Zones, {
  type: 'aura',
  about:
    'A zone that follows the caster, takes up its new levels and stats, and ends on unequip or death. Casting it again refreshes it.',
  fields: { ...zoneFields, duration: field.seconds('How long it lasts. No limit if left out.').optional() },

  apply: (use, _settings, { feature }) => feature.raiseAura(use),
  pulse: (use, settings, { feature }) => feature.affect(use, settings),
  follows: () => true,
});
