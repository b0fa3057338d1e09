import { field } from '@fusillade/ecs-core';
import { modifierField } from '../definitions/modifier.ts';
import { defineEffect } from './effect.ts';

export const remove = defineEffect({
  type: 'remove',
  about: 'Takes stacks of a modifier off the target. They do not count as `expired`.',
  fields: {
    modifier: modifierField('Which one.').optional(),
    tag: field.text('In place of `modifier`: each one that has this tag.').optional(),
    stacks: field.count('How many of each. All if left out.', { max: 1e6 }).optional(),
  },
  needsTarget: true,
  ignoresVelocity: () => true,

  check: ({ modifier, tag }) => (!modifier === !tag ? 'it needs either a "modifier" or a "tag".' : undefined),

  apply: (use, { modifier, tag = '', stacks }, context) =>
    context.removeModifier(use, modifier ?? tag, stacks),
});
