import { lowestBit, type Occupancy, ROUNDER } from '@fusillade/ecs-core';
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
  // A shot's pixel is at the middle of its flight, which is half the sum of the ends.
  const perSum = perLength * 0.5;
  const rounder = ROUNDER;
  let count = 0;
  for (let word = 0; word < words; word++) {
    for (let rest = chunk.colliding(word); rest !== 0; rest &= rest - 1) {
      const shot = first + 32 * word + lowestBit(rest);
      const toX = x[shot];
      const toY = y[shot];
      const fromX = previousX[shot];
      const fromY = previousY[shot];
      const midX = (toX + fromX) * 0.5;
      const midY = (toY + fromY) * 0.5;
      const column = ((toX + fromX) * perSum + rounder) & mask;
      const pixel = column | ((((toY + fromY) * perSum + rounder) & mask) << shift);
      const longest = 2 * (margin - radius[shot]);
      let isBeyond = +(Math.abs(toX - fromX) > longest) | +(Math.abs(toY - fromY) > longest);
      if (hasOutsized) isBeyond |= +(midX >= left) & +(midX <= right) & +(midY >= top) & +(midY <= bottom);
      list[count] = shot;
      pixels[count] = pixel | -isBeyond;
      count += ((bits[pixel >> 5] >> pixel) & 1) | isBeyond;
    }
  }
  return count;
}
