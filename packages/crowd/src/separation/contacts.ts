import { Angle, type Bodies, floats, GOLDEN_TURN, ints, positivePart, Table } from '@fusillade/ecs-core';
import type { Terrain } from '@fusillade/level';
import type { Discs } from './discs.ts';
import type { SeparationKernels } from './kernels.ts';
import type { Neighbours } from './neighbours.ts';

/** How each pair of neighbours would stand at the end of the tick, if nothing parted them. */
export class Contacts {
  /** By pair. */
  readonly table = new Table({
    /** How far they overlap, which is below 0 if they do not, and the unit vector from the first to the second. */
    depth: floats(),
    normalX: floats(),
    normalY: floats(),
    /** How much of a push the first takes. */
    share: floats(),
    /** A list, from row 0, of the pairs that need `measureAny`. */
    irregular: ints(),
  });
  private readonly angle = new Angle();
  private readonly bodies: Bodies;
  private readonly terrain: Terrain;

  constructor(bodies: Bodies, terrain: Terrain) {
    this.bodies = bodies;
    this.terrain = terrain;
  }

  /** Also drops the pairs that are at different heights, or of which neither gives way. */
  measure(neighbours: Neighbours, discs: Discs, kernels: SeparationKernels): void {
    this.table.reserve(neighbours.count);
    const loops = kernels.link();
    const irregular = loops ? loops.measureRound(neighbours.count) : this.measureRound(neighbours, discs);
    if (loops) neighbours.count = kernels.scalars.count[0];
    for (let i = 0; i < irregular; i++) this.measureAny(this.table.columns.irregular[i], neighbours, discs);
  }

  /** Does the dropping, and measures the pairs of round bodies. It lists the rest as `irregular`, and returns how many. */
  private measureRound(neighbours: Neighbours, discs: Discs): number {
    const { depth, normalX, normalY, irregular } = this.table.columns;
    const { first, second } = neighbours.pairs.columns;
    const { x, y, z, height, size, isBox, lightness } = discs;
    let kept = 0;
    let irregularCount = 0;
    for (let pair = 0; pair < neighbours.count; pair++) {
      const a = first[pair];
      const b = second[pair];
      const rise = z[b] - z[a];
      if (rise !== 0 && (rise >= height[a] || -rise >= height[b])) continue;
      if (lightness[a] + lightness[b] === 0) continue;
      first[kept] = a;
      second[kept] = b;
      const apartX = x[b] - x[a];
      const apartY = y[b] - y[a];
      const distance = Math.sqrt(apartX * apartX + apartY * apartY);
      if ((isBox[a] | isBox[b]) === 0 && distance > 0) {
        const inverse = 1 / distance;
        depth[kept] = size[a] + size[b] - distance;
        normalX[kept] = apartX * inverse;
        normalY[kept] = apartY * inverse;
      } else irregular[irregularCount++] = kept;
      kept++;
    }
    neighbours.count = kept;
    return irregularCount;
  }

  /** For boxes, which part by the shorter way, and for two bodies on the very same point. */
  private measureAny(pair: number, { pairs }: Neighbours, { actor, x, y }: Discs): void {
    const { depth, normalX, normalY } = this.table.columns;
    const { radius, halfWidth, halfDepth } = this.bodies.Body;
    const a = pairs.columns.first[pair];
    const b = pairs.columns.second[pair];
    const gapX = Math.abs(x[b] - x[a]) - halfWidth[actor[a]] - halfWidth[actor[b]];
    const gapY = Math.abs(y[b] - y[a]) - halfDepth[actor[a]] - halfDepth[actor[b]];
    const outside = Math.sqrt(
      positivePart(gapX) * positivePart(gapX) + positivePart(gapY) * positivePart(gapY),
    );
    depth[pair] = radius[actor[a]] + radius[actor[b]] - (outside || Math.max(gapX, gapY));
    if (x[a] === x[b] && y[a] === y[b]) {
      // On a profile they part along x, so that both stay in the plane of the fight.
      this.angle.turns = this.terrain.isProfile
        ? +(actor[a] > actor[b]) / 2
        : (actor[a] + actor[b]) * GOLDEN_TURN;
      normalX[pair] = this.angle.resolve().cos;
      normalY[pair] = this.angle.sin;
      return;
    }
    normalX[pair] = (x[b] < x[a] ? -1 : 1) * (outside > 0 ? positivePart(gapX) / outside : +(gapX >= gapY));
    normalY[pair] = (y[b] < y[a] ? -1 : 1) * (outside > 0 ? positivePart(gapY) / outside : +(gapX < gapY));
  }
}
