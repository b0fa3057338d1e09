import { type Clock, lowestBit } from '@fusillade/ecs-core';
import type { Shots } from '../shots/shots.ts';
import type { Chunk } from './chunk.ts';

/** Picks the shots whose leg runs out within the tick, and returns how many. */
export function pickLegEnds({ first, words, masks, picked }: Chunk, shots: Shots, clock: Clock): number {
  const { flying } = masks.columns;
  const { until } = shots.Flight;
  const deadline = clock.tickEnd + clock.slack;
  let count = 0;
  for (let word = 0; word < words; word++) {
    for (let rest = flying[word]; rest !== 0; rest &= rest - 1) {
      const shot = first + 32 * word + lowestBit(rest);
      if (until[shot] <= deadline) picked.columns.shot[count++] = shot;
    }
  }
  return count;
}
