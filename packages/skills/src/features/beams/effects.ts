import { defineFeatureEffect } from '../../effects/effect.ts';
import { Beams, beamFields } from './beams.ts';

export const beam = defineFeatureEffect(Beams, {
  type: 'beam',
  about:
    'A horizontal line that walls stop. With a duration it stays with the caster and follows its target or aim.',
  fields: beamFields,
  spreads: true,

  check: ({ duration, interval }) =>
    (duration === undefined) === (interval === undefined)
      ? undefined
      : 'a sustained beam needs both "duration" and "interval", and an instant one neither.',

  apply: (use, settings, { feature }) => feature.fire(use, settings),
  pulse: (use, settings, context) => context.runAlong(use, settings, settings.effects),
  sees: (use, { width }, context, actor) => context.seesAlong(use, width, actor),
  band: (use, settings, { feature }, band) => feature.band(use, settings, band),
});
