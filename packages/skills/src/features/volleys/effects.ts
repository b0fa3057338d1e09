import type { ContextWith } from '../../effects/context.ts';
import { defineEffect } from '../../effects/effect.ts';
import { fireFields } from './fields.ts';
import type { Volleys } from './volleys.ts';

/** They are given the effect's own settings, which the content's reader has checked. */
const HOOK = { takes: [], needsFields: true } as const;

export const fire = defineEffect({
  type: 'fire',
  about: 'Fires a volley of projectiles.',
  fields: fireFields,
  spreads: true,
  signatures: {
    fire: { takes: ['count'], needsArguments: true, needsFields: true },
    volleyReaches: HOOK,
    volleySees: HOOK,
    volleyRefusal: HOOK,
    volleyBand: HOOK,
  },

  check({ projectile, arcing, lobber }) {
    // One that has problems of its own has no fields.
    const isHoming = projectile.fields !== undefined && projectile.at(1).path.kind.type === 'homing';
    return (arcing || lobber) && isHoming
      ? `"arcing" cannot solve for the homing path of "${projectile.name}", so it could never fire.`
      : undefined;
  },

  apply: (use, { count }, context: ContextWith<Volleys>) => context.fire(use, count),
  preview: (use, { count }, context) => context.fire(use, count),
  reaches: (use, settings, context) => context.volleyReaches(use, settings),
  sees: (use, settings, context, actor) => context.volleySees(use, settings, actor),
  refusal: (use, settings, context) => context.volleyRefusal(use, settings),
  band: (use, settings, context, band) => context.volleyBand(use, settings, band),
});
