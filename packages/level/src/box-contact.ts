import type { Vector } from '@fusillade/ecs-core';
import type { Sweep } from './sweep.ts';

/** An upright box at any angle, as a `Slab` has it. */
interface Obstacle {
  readonly x: number;
  readonly y: number;
  readonly axisX: number;
  readonly axisY: number;
  readonly halfLength: number;
  readonly halfThickness: number;
  readonly top: number;
  /** The rounding error to allow. */
  readonly slack: number;
  fraction: number;
  depth: number;
  readonly normal: Vector;
}

/**
 * Whether a horizontal sweep with a box footprint moves into an obstacle, whose `fraction` and `normal`
 * then say where. Two boxes overlap only while their projections overlap on the axes of both.
 */
export function stopsBox(obstacle: Obstacle, sweep: Sweep): boolean {
  const { axisX, axisY, slack, normal } = obstacle;
  const { start, end } = sweep;
  if (start.z >= obstacle.top - slack) return false;
  // The span in which they overlap by more than rounding, and the moment at which they first touch.
  let enter = 0;
  let exit = 1;
  let touch = -Infinity;
  // For a box that starts inside: the shortest way out.
  let leastDepth = Infinity;
  let outward = 0;
  for (let axis = 0; axis < 4; axis++) {
    const x = axis === 0 ? axisX : axis === 1 ? -axisY : axis === 2 ? 1 : 0;
    const y = axis === 0 ? axisY : axis === 1 ? axisX : axis === 2 ? 0 : 1;
    const shadows =
      obstacle.halfLength * Math.abs(x * axisX + y * axisY) +
      obstacle.halfThickness * Math.abs(y * axisX - x * axisY) +
      sweep.halfWidth * Math.abs(x) +
      sweep.halfDepth * Math.abs(y);
    const reach = Math.max(shadows + sweep.radius, 2 * slack);
    const offset = (start.x - obstacle.x) * x + (start.y - obstacle.y) * y;
    const side = offset < 0 ? -1 : 1;
    const depth = reach - side * offset;
    const closing = -side * ((end.x - start.x) * x + (end.y - start.y) * y);
    if (depth <= slack && closing <= 0) return false;
    if (closing > 0) {
      enter = Math.max(enter, (slack - depth) / closing);
      exit = Math.min(exit, (2 * reach - depth - slack) / closing);
    } else if (closing < 0) exit = Math.min(exit, (slack - depth) / closing);
    if (depth <= slack ? -depth / closing <= touch : depth >= leastDepth) continue;
    if (depth <= slack) touch = -depth / closing;
    leastDepth = Math.min(leastDepth, depth);
    outward = -closing;
    normal.x = side * x;
    normal.y = side * y;
  }
  normal.z = 0;
  obstacle.fraction = Math.max(0, touch);
  obstacle.depth = leastDepth;
  return enter < exit && (leastDepth <= slack || outward < -slack);
}
