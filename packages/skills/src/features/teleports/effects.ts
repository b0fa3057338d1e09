import { airburstField } from '../../definitions/shared.ts';
import { defineFeatureEffect } from '../../effects/effect.ts';
import { Teleports } from './teleports.ts';

export const teleport = defineFeatureEffect(Teleports, {
  type: 'teleport',
  about:
    'Moves the caster to the aim point, or to where its projectile broke. In `onHit` it also goes off on a wall or the ground.',
  fields: { airburst: airburstField },
  shatters: true,

  apply(use, { airburst }, { feature }) {
    if (airburst || !use.expiredWithoutHit) feature.send(use);
  },
});
