import { field } from '@fusillade/ecs-core';
import { defineFeatureEffect } from '../../effects/effect.ts';
import { Reflections } from './reflections.ts';

export const reflectShots = defineFeatureEffect(Reflections, {
  type: 'reflect_shots',
  about:
    "Enemy shots near the caster turn back the way they came, become the caster's, and forget their victims.",
  fields: {
    radius: field.length("From the caster's centre. It scales with the `area` stat."),
    degrees: field.degrees('The whole width of a sector around the aim.', { min: 0 }).default(360),
  },
  spreads: true,
  apply: (use, { radius, degrees }, { feature }) => feature.reflectAround(use, radius, degrees),
});
