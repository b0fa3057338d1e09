import { modifierField } from '../definitions/modifier.ts';
import { defineEffect } from './effect.ts';

export const apply = defineEffect({
  type: 'apply',
  about: "Puts a stack of a modifier on the target, at the cast's level.",
  fields: { modifier: modifierField('Its duration scales with the `duration` stat.') },
  needsTarget: true,
  ignoresVelocity: () => true,

  apply: (use, { modifier }, context) => context.addModifier(use, modifier),
});
