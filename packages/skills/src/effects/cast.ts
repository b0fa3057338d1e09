import { retargetField } from '../definitions/shared.ts';
import { skillField } from '../definitions/skill.ts';
import { defineEffect } from './effect.ts';

export const cast = defineEffect({
  type: 'cast',
  about:
    'Casts a skill from here, after the other effects in its list. In `onHit`, this is a skill cast on hit.',
  fields: {
    skill: skillField("It has the first cast's team, level, tags and stats, and no cooldown."),
    retarget: retargetField,
  },

  apply: (use, { skill, retarget }, context) => context.cast(use, skill, retarget),
  sees: (use, { skill }, context, actor) => context.sees(use, skill, actor),
});
