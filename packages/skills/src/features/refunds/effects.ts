import { field } from '@fusillade/ecs-core';
import { tagsField } from '../../definitions/shared.ts';
import { skillField } from '../../definitions/skill.ts';
import type { ContextWith } from '../../effects/context.ts';
import { defineEffect } from '../../effects/effect.ts';
import { SETTINGS } from '../../effects/signature.ts';
import type { Refunds } from './refunds.ts';

export const refund = defineEffect({
  type: 'refund',
  about: "Takes time off the caster's cooldowns: those of one skill, of some tags, or else all.",
  fields: {
    seconds: field.seconds('What is left over goes towards the next charge, if one is missing.'),
    skill: skillField('Every copy of it.').optional(),
    tags: tagsField('Limits it to skills that carry one of these.'),
  },
  signatures: { refund: { takes: [SETTINGS] } },

  check: ({ skill, tags }) =>
    skill && tags.length > 0 ? 'give it a "skill" or "tags", and not both.' : undefined,
  onlyNamesSkills: true,
  ignoresVelocity: () => true,
  apply: (use, settings, context: ContextWith<Refunds>) => context.refund(use, settings),
});
