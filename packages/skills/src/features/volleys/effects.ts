import { defineFeatureEffect } from '../../effects/effect.ts';
import { fireFields } from './fields.ts';
import { Volleys } from './volleys.ts';

export const fire = defineFeatureEffect(Volleys, {
  type: 'fire',
  about: 'Fires a volley of projectiles.',
  fields: fireFields,
  spreads: true,

  check({ projectile, arcing, lobber }) {
    // One that has problems of its own has no fields.
    const isHoming = projectile.fields !== undefined && projectile.at(1).path.kind.type === 'homing';
    return (arcing || lobber) && isHoming
      ? `"arcing" cannot solve for the homing path of "${projectile.name}", so it could never fire.`
      : undefined;
  },

  apply: (use, settings, { feature }) => feature.fire(use, settings),
  reaches: (use, settings, { feature }) => feature.reaches(use, settings),
  sees: (use, settings, { feature }, actor) => feature.sees(use, settings, actor),
  refusal: (use, settings, { feature }) => feature.refusal(use, settings),
  band: (use, settings, { feature }, band) => feature.band(use, settings, band),
  follows: (settings, { feature }) => feature.follows(settings),
});
