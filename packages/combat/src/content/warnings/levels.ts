import { type ContentNode, isPlainObject, Scale } from '@fusillade/ecs-core';

const MOST_LEVELS = 20;

/**
 * The first complaint at level 1, or at any level that the nodes spell out in a list. A `perLevel` rule does
 * not say how high the game's levels go, so it adds none.
 */
export function atAnyLevel(
  nodes: readonly ContentNode[],
  complain: (level: number) => string | false,
): string | undefined {
  const levels = Math.min(MOST_LEVELS, Math.max(...nodes.map(({ fields }) => levelsIn(fields))));
  for (let level = 1; level <= levels; level++) {
    const message = complain(level);
    if (message) return level === 1 ? message : `at level ${level}, ${message}`;
  }
  return undefined;
}

function levelsIn(value: unknown): number {
  if (value instanceof Scale) return value.listedLevels;
  const isGroupOfFields = isPlainObject(value) && Object.getPrototypeOf(value) === Object.prototype;
  return isGroupOfFields ? Math.max(1, ...Object.values(value).map(levelsIn)) : 1;
}
