import type { ModifierSettings } from '../definitions/modifier.ts';

export const MOST_STACKS = 1e6;

export function mostStacks({ maxStacks, duration, stacking }: ModifierSettings): number {
  return maxStacks ?? (duration === undefined || stacking === 'independent' ? MOST_STACKS : 1);
}
