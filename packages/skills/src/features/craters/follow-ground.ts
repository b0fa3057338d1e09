import { type Points, Vector } from '@fusillade/ecs-core';
import type { Level } from '@fusillade/level';
import type { InvocationColumns } from '../../invocations/invocation-table.ts';

/** Some rows of a table of places. */
export type Places = readonly [Points, readonly number[]];

export const spotsOf = (
  { spotX: x, spotY: y, spotZ: z }: InvocationColumns,
  rows: Iterable<number>,
): Places => [{ x, y, z }, [...rows]];

/** Around a change of the terrain: the places that lay on it, or are now under it, go to its height. */
export function followGround(terrain: Level['terrain'], tables: readonly Places[], change: () => void): void {
  const place = new Vector();
  const wereGrounded = tables.map(([points, rows]) =>
    rows.map((row) => terrain.supports(place.read(points, row))),
  );
  change();
  for (const [table, [points, rows]] of tables.entries()) {
    for (const [i, row] of rows.entries()) {
      place.read(points, row);
      if (wereGrounded[table][i] || terrain.supports(place)) points.z[row] = terrain.measure(place).height;
    }
  }
}
