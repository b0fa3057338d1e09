import { type Clock, lowestBit } from '@fusillade/ecs-core';
import { steadyCoordinate } from '../flight/leg.ts';
import type { Shots } from '../shots/shots.ts';
import type { Chunk } from './chunk.ts';

/**
 * Puts a chunk's steady shots where the tick will leave them, and marks the rest `unmoved`.
 * It picks those whose leg runs out, and returns how many.
 */
export function moveSteady(
  { first, words, masks, picked }: Chunk,
  shots: Shots,
  { tickEnd, slack }: Clock,
): number {
  const { flying, steady } = shots;
  const { unmoved } = masks.columns;
  const { originX, originY, headingX, headingY, speed, since, until } = shots.Flight;
  const { x, y } = shots.Position;
  const { x: previousX, y: previousY } = shots.PreviousPosition;
  let count = 0;
  for (let word = 0; word < words; word++) {
    const base = first + 32 * word;
    unmoved[word] = flying.word(base) & ~steady.word(base);
    for (let rest = flying.word(base) & steady.word(base); rest !== 0; rest &= rest - 1) {
      const shot = base + lowestBit(rest);
      const pace = speed[shot];
      const age = tickEnd - since[shot];
      previousX[shot] = x[shot];
      previousY[shot] = y[shot];
      x[shot] = steadyCoordinate(originX[shot], headingX[shot], pace, age);
      y[shot] = steadyCoordinate(originY[shot], headingY[shot], pace, age);
      if (until[shot] <= tickEnd + slack) picked.columns.shot[count++] = shot;
    }
  }
  return count;
}
