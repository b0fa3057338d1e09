import type { Clock } from '../time/clock.ts';
import type { Bodies } from './bodies.ts';
import type { BodyCells } from './body-cells.ts';
import {
  CELL_SHIFT,
  DISC_SLACK,
  FURTHEST_PIXEL,
  GRAIN_SLACK,
  GRAINS_PER_PIXEL,
  WIDEST_BODY,
} from './cell-layout.ts';
import { pixelOf } from './occupancy.ts';

// The two passes of a counting sort of bodies by cell. Each has a twin among the SIMD kernels.

/**
 * Works out each body's disc and pixels, stamps them, and leaves in each cell's `start` where its links end.
 * Returns how many bodies are outsized.
 */
export function countBodies(index: BodyCells, { Body, Motion, Position }: Bodies, clock: Clock): number {
  const { occupancy, count, cellCount } = index;
  const { margin, perLength, mask } = occupancy;
  const discs = index.discs.columns;
  const { start } = index.cells.columns;
  const sideShift = occupancy.shift - CELL_SHIFT;
  const cellMask = mask >> CELL_SHIFT;
  const widest = Math.min(WIDEST_BODY, mask >> 1);
  const halfTick = clock.tickSeconds * 0.5;
  const perGrain = perLength * GRAINS_PER_PIXEL;
  let outsized = 0;
  for (let disc = 0; disc < count; disc++) {
    const actor = discs.actor[disc];
    discs.width[disc] = 0;
    if (Body.alive[actor] === 0) continue;
    const halfX = Motion.x[actor] * halfTick;
    const halfY = Motion.y[actor] * halfTick;
    const x = Position.x[actor] + halfX;
    const y = Position.y[actor] + halfY;
    const halfWidth = Body.halfWidth[actor] + Math.abs(halfX);
    const halfDepth = Body.halfDepth[actor] + Math.abs(halfY);
    const size = Math.abs(x) + Math.abs(y) + halfWidth + halfDepth + Body.radius[actor] + margin;
    const radius = Body.radius[actor] + DISC_SLACK * size;
    const reachX = halfWidth + radius + margin;
    const reachY = halfDepth + radius + margin;
    const firstX = pixelOf((x - reachX) * perLength);
    const firstY = pixelOf((y - reachY) * perLength);
    const spanX = pixelOf((x + reachX) * perLength) - firstX;
    const spanY = pixelOf((y + reachY) * perLength) - firstY;
    if (!(spanX < widest && spanY < widest && size * perLength < FURTHEST_PIXEL)) {
      outsized++;
      continue;
    }
    const left = firstX & mask;
    const top = firstY & mask;
    const width = (spanX | 0) + 1;
    const depth = (spanY | 0) + 1;
    discs.x[disc] = pixelOf(x * perGrain);
    discs.y[disc] = pixelOf(y * perGrain);
    discs.radius[disc] =
      (radius + Math.sqrt(halfWidth * halfWidth + halfDepth * halfDepth)) * perGrain + GRAIN_SLACK;
    discs.left[disc] = left;
    discs.top[disc] = top;
    discs.width[disc] = width;
    discs.depth[disc] = depth;
    if (index.isStamped) occupancy.fill(left, top, width, depth);
    for (let row = top >> CELL_SHIFT; row <= (top + depth - 1) >> CELL_SHIFT; row++) {
      for (let column = left >> CELL_SHIFT; column <= (left + width - 1) >> CELL_SHIFT; column++)
        start[(column & cellMask) | ((row & cellMask) << sideShift)]++;
    }
  }
  for (let cell = 0, sum = 0; cell <= cellCount; cell++) start[cell] = sum += start[cell];
  return outsized;
}

/** Fills each cell's links from the end, which leaves its bodies in order of entity and `start` at the first. */
export function packBodies(index: BodyCells): void {
  const { actor, x, y, radius, left, top, width, depth } = index.discs.columns;
  const { start } = index.cells.columns;
  const links = index.links.columns;
  const sideShift = index.occupancy.shift - CELL_SHIFT;
  const cellMask = index.occupancy.mask >> CELL_SHIFT;
  for (let disc = index.count - 1; disc >= 0; disc--) {
    if (width[disc] === 0) continue;
    const firstColumn = left[disc] >> CELL_SHIFT;
    const lastColumn = (left[disc] + width[disc] - 1) >> CELL_SHIFT;
    const lastRow = (top[disc] + depth[disc] - 1) >> CELL_SHIFT;
    for (let row = top[disc] >> CELL_SHIFT; row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const link = --start[(column & cellMask) | ((row & cellMask) << sideShift)];
        links.actor[link] = actor[disc];
        links.x[link] = x[disc];
        links.y[link] = y[disc];
        links.radius[link] = radius[disc];
      }
    }
  }
}
