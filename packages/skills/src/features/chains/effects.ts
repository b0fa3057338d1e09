import { defineFeatureEffect } from '../../effects/effect.ts';
import { Chains, chainFields } from './chains.ts';

export const chainLightning = defineFeatureEffect(Chains, {
  type: 'chain_lightning',
  about:
    'Strikes the target, or the actor nearest to the aim, and jumps on to the nearest that it has not struck. Walls block each bolt.',
  fields: chainFields,
  spreads: true,

  apply: (use, settings, { feature }) => feature.strike(use, settings),
  sees: (use, { passesWalls }, context, actor) => passesWalls || context.seesInArea(use, actor),
});
