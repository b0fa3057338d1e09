import { field } from '@fusillade/ecs-core';
import { modifierField } from '../definitions/modifier.ts';
import { defineEffect } from './effect.ts';

export const apply = defineEffect({
  type: 'apply',
  about: "Puts stacks of a modifier on the target, at the cast's level.",
  fields: {
    modifier: modifierField('Its duration scales with the `duration` stat.'),
    stacks: field.count('How many.', { max: 1e6 }).default(1),
    duration: field.seconds("In place of the modifier's own.").optional(),
  },
  needsTarget: true,
  ignoresVelocity: () => true,

  apply: (use, settings, context) => context.addModifier(use, settings.modifier, settings),
});
