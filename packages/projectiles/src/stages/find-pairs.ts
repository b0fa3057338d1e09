import {
  ALLIES,
  type BodyCells,
  CELL_SHIFT,
  GRAINS_PER_PIXEL,
  MOST_LINKS,
  pixelOf,
  TINY,
} from '@fusillade/ecs-core';
import type { Shots } from '../shots/shots.ts';
import type { Chunk } from './chunk.ts';

/**
 * Fills `chunk.pairs` for the picked shots from `from` up to `to`: each with the bodies in its cell whose
 * discs its flight touches. A shot with no pixel, or in a pile that it may not be for, is left `unpaired`.
 * It stops early when the queue is full, and returns how far it got.
 */
export function findPairs(chunk: Chunk, from: number, to: number, shots: Shots, index: BodyCells): number {
  const { x, y } = shots.Position;
  const { x: previousX, y: previousY } = shots.PreviousPosition;
  const { perLength, mask, shift } = index.occupancy;
  const { start } = index.cells.columns;
  const links = index.links.columns;
  const perGrain = perLength * GRAINS_PER_PIXEL;
  const pairs = chunk.pairs.columns;
  const { unpaired } = chunk.masks.columns;
  const { mostPairs } = chunk;
  let count = 0;
  let place = from;
  for (; place < to && count < mostPairs; place++) {
    const shot = chunk.picked.columns.shot[place];
    const pixel = chunk.picked.columns.pixel[place];
    const row = (pixel >> shift) & mask;
    const cell = ((pixel & mask) >> CELL_SHIFT) | ((row >> CELL_SHIFT) << (shift - CELL_SHIFT));
    if (
      pixel < 0 ||
      (start[cell + 1] - start[cell] > MOST_LINKS && mayPassPile(shot, shots, chunk.largeTeams))
    ) {
      unpaired[(shot - chunk.first) >> 5] |= 1 << shot;
      continue;
    }
    const radius = shots.Swept.radius[shot];
    const halfX = (x[shot] - previousX[shot]) * 0.5;
    const halfY = (y[shot] - previousY[shot]) * 0.5;
    const grainX = pixelOf((x[shot] - halfX) * perGrain) | 0;
    const grainY = pixelOf((y[shot] - halfY) * perGrain) | 0;
    const reachX = halfX * perGrain;
    const reachY = halfY * perGrain;
    const perSquaredLength = 1 / (reachX * reachX + reachY * reachY + TINY);
    for (let link = start[cell], end = start[cell + 1]; link < end; link++) {
      const apartX = (links.x[link] - grainX) | 0;
      const apartY = (links.y[link] - grainY) | 0;
      const along = (apartX * reachX + apartY * reachY) * perSquaredLength;
      // It is `along` kept between −1 and 1, with no branch.
      const nearest = 0.5 * (Math.abs(along + 1) - Math.abs(along - 1));
      const gapX = apartX - reachX * nearest;
      const gapY = apartY - reachY * nearest;
      const limit = links.radius[link] + radius * perGrain;
      pairs.shot[count] = shot;
      pairs.actor[count] = links.actor[link];
      count += +(gapX * gapX + gapY * gapY <= limit * limit);
    }
  }
  chunk.pairCount = count;
  return place;
}

/** Whether a pile may consist of actors that the shot does not hit: its allies, or if it hits allies, its enemies. */
const mayPassPile = (shot: number, { Projectile }: Shots, largeTeams: number): boolean =>
  (Projectile.flags[shot] & ALLIES) !== 0 || (largeTeams & (1 << Projectile.team[shot])) !== 0;
