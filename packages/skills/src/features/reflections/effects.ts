import { field } from '@fusillade/ecs-core';
import type { ContextWith } from '../../effects/context.ts';
import { defineEffect } from '../../effects/effect.ts';
import { SETTINGS } from '../../effects/signature.ts';
import type { Reflections } from './reflections.ts';

export const reflectShots = defineEffect({
  type: 'reflect_shots',
  about:
    "Enemy shots near the caster turn back the way they came, become the caster's, and forget their victims.",
  fields: {
    radius: field.length("From the caster's centre. It scales with the `area` stat."),
    degrees: field.degrees('The whole width of a sector around the aim.', { min: 0 }).default(360),
  },
  spreads: true,
  signatures: { reflectShots: { takes: [SETTINGS] } },

  apply: (use, settings, context: ContextWith<Reflections>) => context.reflectShots(use, settings),
});
