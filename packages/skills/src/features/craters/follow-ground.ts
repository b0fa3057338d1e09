import { Vector } from '@fusillade/ecs-core';
import type { Level } from '@fusillade/level';
import type { Places } from '../../places.ts';

/** Around a change of the terrain: where that moves, the places that lay on it, or are now under it, go to its height. */
export function followGround(
  terrain: Level['terrain'],
  tables: readonly Places[],
  change: () => void,
  isCrater: boolean,
): void {
  const place = new Vector();
  const before = tables.map(({ points, rows }) =>
    rows.map((row) => ({ wasGrounded: terrain.supports(place.read(points, row)), height: terrain.height })),
  );
  change();
  for (const [table, { points, rows, sunk }] of tables.entries()) {
    for (const [i, row] of rows.entries()) {
      const { wasGrounded, height } = before[table][i];
      const isGrounded = terrain.supports(place.read(points, row));
      if (!(wasGrounded || isGrounded) || terrain.height === height) continue;
      points.z[row] = terrain.height;
      if (sunk) sunk[row] = isCrater ? sunk[row] + height - terrain.height : 0;
    }
  }
}
