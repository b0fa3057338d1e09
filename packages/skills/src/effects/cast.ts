import { NONE } from '@fusillade/ecs-core';
import { castChained } from '../casting/perform.ts';
import { skillField } from '../definitions/shared.ts';
import { defineEffect } from './effect.ts';

export const cast = defineEffect({
  type: 'cast',
  about:
    'Casts a skill from here, after the other effects in its list. In `onHit`, this is a skill cast on hit.',
  fields: { skill: skillField("It has the first cast's team, level, tags and stats, and no cooldown.") },

  apply(use, { skill }, { fight }) {
    if (!(use.onContact && fight.isRefused(use))) castChained(fight, use, skill, NONE, false);
  },

  sees: (use, { skill }, { fight }, actor) =>
    fight.targeting.delivery.anySees(use, skill.at(fight.casts.Cast.level[use.cast]).effects, actor),
});
