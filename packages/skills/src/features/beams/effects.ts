import type { ContextWith } from '../../effects/context.ts';
import { defineEffect } from '../../effects/effect.ts';
import { type Beams, beamFields } from './beams.ts';

export const beam = defineEffect({
  type: 'beam',
  about:
    'A horizontal line that walls stop. With a duration it stays with the caster and follows its target or aim.',
  fields: beamFields,
  spreads: true,
  signatures: {
    flashBeam: { takes: [['length', 'width', 'pierce', 'hits'], 'effects'] },
    sustainBeam: { takes: ['duration', 'interval'], needsArguments: true, needsFields: true },
  },

  check: ({ duration, interval }) =>
    (duration === undefined) === (interval === undefined)
      ? undefined
      : 'a sustained beam needs both "duration" and "interval", and an instant one neither.',

  apply(use, settings, context: ContextWith<Beams>) {
    const { duration, interval } = settings;
    if (duration === undefined || interval === undefined) context.flashBeam(use, settings, settings.effects);
    else context.sustainBeam(use, duration, interval);
  },
  pulse: (use, settings, context) => context.runAlong(use, settings, settings.effects),
  sees: (use, { width }, context, actor) => context.seesAlong(use, width, actor),
  band(use, { width }, context, band) {
    const half = (width / 2) * context.areaScale(use);
    band.include(use.origin.z - half, use.origin.z + half);
  },
});
