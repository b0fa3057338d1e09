import { field } from '@fusillade/ecs-core';
import { actorField } from '../../definitions/actor.ts';
import type { ContextWith } from '../../effects/context.ts';
import { defineEffect } from '../../effects/effect.ts';
import { SETTINGS } from '../../effects/signature.ts';
import type { Summons } from './summons.ts';

export const summon = defineEffect({
  type: 'summon',
  about:
    "Makes actors of the caster's team and level where an area would go off. They act from the next tick.",
  fields: {
    actor: actorField('What to make.'),
    count: field.count('How many.').default(1),
    duration: field.seconds('How long each stays. It scales with the `duration` stat.').optional(),
    max: field
      .count('The most of this actor that one caster may have. Its oldest goes to make room.', { min: 1 })
      .optional(),
    inherit: field.flag("Their casts also have the summoner's present stats and shot changes."),
  },
  spreads: true,
  signatures: { summon: { takes: [SETTINGS] } },

  apply: (use, settings, context: ContextWith<Summons>) => context.summon(use, settings),
});
