import { field } from '@fusillade/ecs-core';
import { effectsField, hitsField, passesWallsField } from '../../definitions/shared.ts';
import type { ContextWith } from '../../effects/context.ts';
import { defineEffect } from '../../effects/effect.ts';
import { SETTINGS } from '../../effects/signature.ts';
import type { Chains } from './chains.ts';

export const chainLightning = defineEffect({
  type: 'chain_lightning',
  about:
    'Strikes the target, or the actor nearest to the aim, and jumps on to the nearest that it has not struck. Walls block each bolt.',
  fields: {
    range: field.length("The longest jump, from one victim's centre to the next one's edge."),
    jumps: field.count('Victims after the first. It is the base of the `chains` stat.'),
    falloff: field.fraction('The share of its remaining damage that each jump costs it.').default(0),
    effects: effectsField('What it does to each.'),
    hits: hitsField,
    passesWalls: passesWallsField,
  },
  spreads: true,
  signatures: { chain: { takes: [SETTINGS] } },

  apply: (use, settings, context: ContextWith<Chains>) => context.chain(use, settings),
  sees: (use, { passesWalls }, context, actor) => passesWalls || context.seesInArea(use, actor),
});
