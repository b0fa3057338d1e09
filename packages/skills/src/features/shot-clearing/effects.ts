import { field } from '@fusillade/ecs-core';
import { hitsField } from '../../definitions/shared.ts';
import { defineFeatureEffect } from '../../effects/effect.ts';
import { ShotClearing } from './shot-clearing.ts';

export const clearShots = defineFeatureEffect(ShotClearing, {
  type: 'clear_shots',
  about: 'Removes the projectiles that touch a sphere, without setting anything off.',
  fields: { radius: field.length('Its size.'), hits: hitsField },
  spreads: true,

  apply: (use, { radius, hits }, { feature }) => feature.clearAround(use, radius, hits),
});
