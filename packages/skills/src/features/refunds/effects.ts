import { defineFeatureEffect } from '../../effects/effect.ts';
import { Refunds, refundFields } from './refunds.ts';

export const refund = defineFeatureEffect(Refunds, {
  type: 'refund',
  about: "Takes time off the caster's cooldowns: those of one skill, of some tags, or else all.",
  fields: refundFields,
  check: ({ skill, tags }) =>
    skill && tags.length > 0 ? 'give it a "skill" or "tags", and not both.' : undefined,
  ignoresVelocity: () => true,
  apply: (use, settings, { feature }) => feature.refund(use, settings),
});
