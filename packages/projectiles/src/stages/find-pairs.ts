import { type BodyCells, CELL_SHIFT, NONE, pixelOf } from '@fusillade/ecs-core';
import type { Shots } from '../shots/shots.ts';
import type { Chunk } from './chunk.ts';

/**
 * Fills `chunk.pairs` for the picked shots from `from` up to `to`: each with the bodies in its cell whose
 * discs its flight touches. It stops early when the queue is full, and returns how far it got.
 */
export function findPairs(chunk: Chunk, from: number, to: number, shots: Shots, index: BodyCells): number {
  const { x, y } = shots.Position;
  const { x: previousX, y: previousY } = shots.PreviousPosition;
  const { margin, perLength, mask, shift, outsized } = index.occupancy;
  const { start } = index.cells.columns;
  const links = index.links.columns.disc;
  const discs = index.discs.columns;
  const pairs = chunk.pairs.columns;
  const mostPairs = chunk.pairs.capacity - index.count;
  let count = 0;
  let place = from;
  for (; place < to && count < mostPairs; place++) {
    const shot = chunk.picked.columns.shot[place];
    const radius = shots.Swept.radius[shot];
    const halfX = (x[shot] - previousX[shot]) * 0.5;
    const halfY = (y[shot] - previousY[shot]) * 0.5;
    const midX = x[shot] - halfX;
    const midY = y[shot] - halfY;
    const isLong = Math.abs(halfX) > margin - radius || Math.abs(halfY) > margin - radius;
    if (
      isLong ||
      (midX >= outsized.left && midX <= outsized.right && midY >= outsized.top && midY <= outsized.bottom)
    ) {
      pairs.shot[count] = shot;
      pairs.actor[count++] = NONE;
      continue;
    }
    const column = (pixelOf(midX * perLength) & mask) >> CELL_SHIFT;
    const row = (pixelOf(midY * perLength) & mask) >> CELL_SHIFT;
    const cell = column | (row << (shift - CELL_SHIFT));
    const perSquaredLength = 1 / (halfX * halfX + halfY * halfY + TINY);
    for (let link = start[cell], end = start[cell + 1]; link < end; link++) {
      const disc = links[link];
      const apartX = discs.x[disc] - midX;
      const apartY = discs.y[disc] - midY;
      const along = (apartX * halfX + apartY * halfY) * perSquaredLength;
      const nearest = Math.max(-1, Math.min(1, along));
      const gapX = apartX - halfX * nearest;
      const gapY = apartY - halfY * nearest;
      const limit = discs.radius[disc] + radius;
      pairs.shot[count] = shot;
      pairs.actor[count] = discs.actor[disc];
      count += +(gapX * gapX + gapY * gapY <= limit * limit);
    }
  }
  chunk.pairCount = count;
  return place;
}

/** It keeps a shot that stands still from dividing by zero. */
const TINY = 1e-300;
