import { field } from '@fusillade/ecs-core';
import { zoneFields } from '../areas/zones.ts';
import { defineEffect } from './effect.ts';

export const groundZone = defineEffect({
  type: 'ground_zone',
  about: 'A lasting disc that affects the bodies that overlap it and whose span contains its height.',
  fields: { ...zoneFields, duration: field.seconds('How long it lasts.') },
  spreads: true,

  apply(use, _settings, { fight }) {
    fight.zones.start(use, false);
  },
});
