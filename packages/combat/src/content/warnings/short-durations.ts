import { type ContentNode, type Derived, FORMULAS, type Kind, Part } from '@fusillade/ecs-core';
import type { builtInEffects } from '../../built-in-effects.ts';
import type { ContentProblem } from '../problems.ts';
import { hasFieldsOf } from './kinds.ts';
import { atAnyLevel } from './levels.ts';

interface Timing extends Derived {
  duration?: number;
  interval?: number;
  onEntry?: boolean;
  periodic?: { interval: number };
  /** An `apply`'s. */
  modifier?: ContentNode;
}

const timingOf = (node: ContentNode, level = 1) => node.at(level) as Timing;

/** Finds what ends before its first pulse. */
export function findShortDurations(
  nodes: readonly ContentNode[],
  modifiers: ContentNode[],
): ContentProblem[] {
  const effectsLike = (type: keyof typeof builtInEffects) =>
    nodes.filter((node) => node instanceof Part && hasFieldsOf(node.kind as Kind, type));
  const pulsing = (['ground_zone', 'aura', 'beam'] as const).flatMap(effectsLike);
  const applies = effectsLike('apply');
  const appliedWith = (hasDuration: boolean) =>
    new Set(
      applies
        .map((apply) => timingOf(apply))
        .flatMap(({ duration, modifier }) => ((duration !== undefined) === hasDuration ? modifier : [])),
    );
  const [overridden, asWritten] = [appliedWith(true), appliedWith(false)];
  const timed = modifiers.filter((modifier) => asWritten.has(modifier) || !overridden.has(modifier));
  return [...new Set([...pulsing, ...applies, ...timed])].flatMap(endsBeforePulse);
}

function endsBeforePulse(node: ContentNode): ContentProblem[] {
  const pulser = timingOf(node).modifier ?? node;
  const message = atAnyLevel([node, pulser], (level) => {
    const { duration = Infinity, onEntry, [FORMULAS]: formulas = [] } = timingOf(node, level);
    const { periodic, interval = periodic?.interval ?? 0 } = timingOf(pulser, level);
    return (
      duration < interval &&
      !onEntry &&
      !formulas.some(({ field }) => field === 'duration' || field === 'interval') &&
      `it ends after ${duration} s, before its first interval of ${interval} s. Lengthen it, or shorten the interval.`
    );
  });
  return message ? [{ path: `${node.key}.duration`, message }] : [];
}
