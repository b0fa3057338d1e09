import { lowestBit, type Occupancy, pixelOf } from '@fusillade/ecs-core';
import type { Shots } from '../shots/shots.ts';
import type { Chunk } from './chunk.ts';

/**
 * Picks the moved shots that are near something on a map, or reach too far for one look to tell, and
 * returns how many. No branch depends on the shot, since no such branch can be predicted.
 */
export function shortlist(chunk: Chunk, shots: Shots, map: Occupancy): number {
  const { first, words, picked } = chunk;
  const { x, y } = shots.Position;
  const { x: previousX, y: previousY } = shots.PreviousPosition;
  const { radius } = shots.Swept;
  const { bits } = map.table.columns;
  const { margin, perLength, mask, shift, hasOutsized } = map;
  const { left, right, top, bottom } = map.outsized;
  const { shot: list, pixel: pixels } = picked.columns;
  let count = 0;
  for (let word = 0; word < words; word++) {
    for (let rest = chunk.colliding(word); rest !== 0; rest &= rest - 1) {
      const shot = first + 32 * word + lowestBit(rest);
      const toX = x[shot];
      const toY = y[shot];
      const halfX = (toX - previousX[shot]) * 0.5;
      const halfY = (toY - previousY[shot]) * 0.5;
      const midX = toX - halfX;
      const midY = toY - halfY;
      const spare = margin - radius[shot];
      const pixel = (pixelOf(midX * perLength) & mask) | ((pixelOf(midY * perLength) & mask) << shift);
      let isBeyond = +(Math.abs(halfX) > spare) | +(Math.abs(halfY) > spare);
      if (hasOutsized) isBeyond |= +(midX >= left) & +(midX <= right) & +(midY >= top) & +(midY <= bottom);
      list[count] = shot;
      pixels[count] = pixel | -isBeyond;
      count += ((bits[pixel >> 5] >> pixel) & 1) | isBeyond;
    }
  }
  return count;
}
