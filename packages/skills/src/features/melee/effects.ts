import { field } from '@fusillade/ecs-core';
import { effectsField, falloffField, hitsField, passesWallsField } from '../../definitions/shared.ts';
import type { ContextWith } from '../../effects/context.ts';
import { defineEffect } from '../../effects/effect.ts';
import { SETTINGS } from '../../effects/signature.ts';
import type { Melee } from './melee.ts';

export const meleeArc = defineEffect({
  type: 'melee_arc',
  about: 'A swing: its effects apply once to each body that a sector around the aim touches. Walls block it.',
  fields: {
    radius: field.length("From the caster's centre."),
    degrees: field.degrees('The whole width of the sector.', { min: 0 }).default(90),
    effects: effectsField('What it does to each.'),
    falloff: falloffField,
    hits: hitsField,
    passesWalls: passesWallsField,
  },
  spreads: true,
  signatures: { swing: { takes: [SETTINGS] } },

  apply: (use, settings, context: ContextWith<Melee>) => context.swing(use, settings),
  sees: (use, { passesWalls }, context, actor) => passesWalls || context.seesInArea(use, actor),
});
