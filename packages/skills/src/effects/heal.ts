import { field } from '@fusillade/ecs-core';
import { defineEffect } from './effect.ts';

export const heal = defineEffect({
  type: 'heal',
  about: 'Heals the target, up to its `maxHealth`.',
  fields: { amount: field.amount('The health restored.') },
  needsTarget: true,
  ignoresVelocity: () => true,

  apply(use, { amount }, context) {
    context.heal(use, amount);
  },
});
