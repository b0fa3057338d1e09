import type { RowSet } from '@fusillade/ecs-core';
import type { Sweeper } from '../collision/sweeper.ts';
import type { Chunk } from './chunk.ts';

/** Puts a chunk's pairs through the general sweep. Each shot that it sweeps leaves `nearLevel`, having been tried against that too. */
export function sweepPairs(chunk: Chunk, nearLevel: RowSet, sweeper: Sweeper): void {
  const { pairCount } = chunk;
  const { shot: shots, actor: actors } = chunk.pairs.columns;
  for (let pair = 0; pair < pairCount; ) {
    const shot = shots[pair];
    const isNearLevel = nearLevel.has(shot);
    if (isNearLevel) nearLevel.delete(shot);
    sweeper.open(shot);
    if (isNearLevel) sweeper.tryLevel();
    for (; pair < pairCount && shots[pair] === shot; pair++) {
      const actor = actors[pair];
      if (sweeper.mayHit(actor)) sweeper.tryActor(actor);
    }
    sweeper.close();
  }
}

/** Sweeps the shots that are near the level alone, and empties the set. */
export function findLevelContacts(nearLevel: RowSet, sweeper: Sweeper): void {
  for (let shot = nearLevel.next(0); shot >= 0; shot = nearLevel.next(shot + 1)) {
    sweeper.open(shot);
    sweeper.tryLevel();
    sweeper.close();
  }
  nearLevel.clear();
}
