import type { Kind } from '@fusillade/ecs-core';
import { builtInEffects } from '../../built-in-effects.ts';

/** Whether a kind is a built-in effect, or a game's that has all of its fields unchanged. */
export function hasFieldsOf({ fields }: Kind, type: keyof typeof builtInEffects): boolean {
  return Object.entries(builtInEffects[type].fields).every(([name, field]) => fields[name] === field);
}
