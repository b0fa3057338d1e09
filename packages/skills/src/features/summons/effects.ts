import { defineFeatureEffect } from '../../effects/effect.ts';
import { Summons, summonFields } from './summons.ts';

export const summon = defineFeatureEffect(Summons, {
  type: 'summon',
  about:
    "Makes actors of the caster's team and level where an area would go off. They act from the next tick.",
  fields: summonFields,

  apply: (use, settings, { feature }) => feature.request(use, settings),
});
