import { defineFeatureEffect } from '../../effects/effect.ts';
import { Blasts, blastFields } from './blasts.ts';

export const aoeFinish = defineFeatureEffect(Blasts, {
  type: 'aoe_finish',
  about: 'A blast: its effects apply once to each actor within the radius.',
  fields: blastFields,
  spreads: true,

  apply: (use, settings, { feature }) => feature.explode(use, settings),
  sees: (use, settings, { feature }, actor) => feature.sees(use, settings, actor),
});

export const splash = defineFeatureEffect(Blasts, {
  type: 'splash',
  about: 'A blast that breaks its projectile. In `onHit` it also goes off on a wall or the ground.',
  fields: blastFields,
  spreads: true,
  shatters: true,
  apply: (use, settings, { feature }) => feature.explode(use, settings),
  sees: (use, settings, { feature }, actor) => feature.sees(use, settings, actor),
});
