import { type Points, Vector } from '@fusillade/ecs-core';
import type { Level } from '@fusillade/level';
import type { InvocationColumns } from '../../invocations/invocation-table.ts';

/** Some rows of a table of places. */
export type Places = readonly [Points, readonly number[]];

export const spotsOf = (
  { spotX: x, spotY: y, spotZ: z }: InvocationColumns,
  rows: Iterable<number>,
): Places => [{ x, y, z }, [...rows]];

/** Around a change of the terrain: where that moves, the places that lay on it, or are now under it, go to its height. */
export function followGround(terrain: Level['terrain'], tables: readonly Places[], change: () => void): void {
  const place = new Vector();
  const before = tables.map(([points, rows]) =>
    rows.map((row) => ({ wasGrounded: terrain.supports(place.read(points, row)), height: terrain.height })),
  );
  change();
  for (const [table, [points, rows]] of tables.entries()) {
    for (const [i, row] of rows.entries()) {
      const { wasGrounded, height } = before[table][i];
      const isGrounded = terrain.supports(place.read(points, row));
      if ((wasGrounded || isGrounded) && terrain.height !== height) points.z[row] = terrain.height;
    }
  }
}
