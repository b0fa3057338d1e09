import { defineFeatureEffect } from '../../effects/effect.ts';
import { clearingFields, ShotClearing } from './shot-clearing.ts';

export const clearShots = defineFeatureEffect(ShotClearing, {
  type: 'clear_shots',
  about: 'Removes the projectiles that touch a sphere, without setting anything off.',
  fields: clearingFields,
  spreads: true,

  apply: (use, settings, { feature }) => feature.clearAround(use, settings),
});
