import { NONE, type VictimSets } from '@fusillade/ecs-core';
import type { Tallies } from '../shots/tallies.ts';
import type { Chunk } from './chunk.ts';

/** A piercing shot in a crowd is mostly inside those whom it has just hit. This takes those pairs off the queue, with no branch on which they are. */
export function dropSpared(chunk: Chunk, { table }: Tallies, victims: VictimSets): void {
  if (table.rows.size === 0) return;
  const { shot: shots, actor: actors } = chunk.pairs.columns;
  const { rows } = table;
  const { victims: sets } = table.columns;
  const { pairCount } = chunk;
  let kept = 0;
  for (let pair = 0; pair < pairCount; pair++) {
    const shot = shots[pair];
    const actor = actors[pair];
    const set = rows.has(shot) ? sets[shot] : NONE;
    shots[kept] = shot;
    actors[kept] = actor;
    kept += set === NONE ? 1 : 1 - victims.recalls(set, actor);
  }
  chunk.pairCount = kept;
}
