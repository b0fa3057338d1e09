import { field } from '@fusillade/ecs-core';
import { effectsField, hitsField, passesWallsField } from '../definitions/shared.ts';
import { defineEffect } from './effect.ts';

export const meleeArc = defineEffect({
  type: 'melee_arc',
  about: 'A swing: its effects apply once to each body that a sector around the aim touches. Walls block it.',
  fields: {
    radius: field.length("From the caster's centre."),
    degrees: field.degrees('The whole width of the sector.', { min: 0 }).default(90),
    effects: effectsField('What it does to each.'),
    hits: hitsField,
    passesWalls: passesWallsField,
  },
  spreads: true,
  apply: (use, settings, { fight }) => fight.swings.swing(use, settings),
  sees: (use, { passesWalls }, { fight }, actor) => fight.areas.sees(use, passesWalls, actor),
});
