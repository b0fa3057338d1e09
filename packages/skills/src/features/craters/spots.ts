import { Vector } from '@fusillade/ecs-core';
import type { Level } from '@fusillade/level';
import type { InvocationColumns } from '../../invocations/invocation-table.ts';

/** Some rows of a table of stored invocations. */
export type StoredSpots = readonly [InvocationColumns, Iterable<number>];

/** Around a change of the terrain: the spots that lay on it, or are now under it, go to its height. */
export function followGround(
  terrain: Level['terrain'],
  stored: readonly StoredSpots[],
  change: () => void,
): void {
  const spots = stored.flatMap(([{ spotX: x, spotY: y, spotZ: z }, rows]) =>
    Array.from(rows, (row) => {
      const place = new Vector().read({ x, y, z }, row);
      return { z, row, place, wasGrounded: terrain.supports(place) };
    }),
  );
  change();
  for (const { z, row, place, wasGrounded } of spots)
    if (wasGrounded || terrain.supports(place)) z[row] = terrain.measure(place).height;
}
