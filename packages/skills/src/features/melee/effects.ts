import { defineFeatureEffect } from '../../effects/effect.ts';
import { Melee, swingFields } from './melee.ts';

export const meleeArc = defineFeatureEffect(Melee, {
  type: 'melee_arc',
  about: 'A swing: its effects apply once to each body that a sector around the aim touches. Walls block it.',
  fields: swingFields,
  spreads: true,
  apply: (use, settings, { feature }) => feature.swing(use, settings),
  sees: (use, { passesWalls }, context, actor) => passesWalls || context.seesInArea(use, actor),
});
