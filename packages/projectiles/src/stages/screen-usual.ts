import { ALLIES, type Core, NONE, type RowSet } from '@fusillade/ecs-core';
import type { Shots } from '../shots/shots.ts';
import type { Chunk } from './chunk.ts';

/**
 * Applies the rules that `findUsualContacts` does not know. A steady shot loses its pairs with other teams that are its
 * allies, and with those it has hit for good. It is `unusual` if it is a box, is near the level, or is near one whom
 * it may hit again later.
 */
export function screenUsual(
  chunk: Chunk,
  nearLevel: RowSet,
  { tallies, boxes, steady, Projectile }: Shots,
  { bodies, teams, victims }: Pick<Core, 'bodies' | 'teams' | 'victims'>,
): void {
  const { hasAlliances } = teams;
  if (tallies.table.rows.size + boxes.rows.size + nearLevel.size === 0 && !hasAlliances) return;
  const { shot: shots, actor: actors } = chunk.pairs.columns;
  const { unusual } = chunk.masks.columns;
  const { first, pairCount } = chunk;
  let kept = 0;
  for (let pair = 0; pair < pairCount; pair++) {
    const shot = shots[pair];
    const actor = actors[pair];
    const word = (shot - first) >> 5;
    if (boxes.rows.has(shot) || nearLevel.has(shot)) unusual[word] |= 1 << shot;
    else if (steady.has(shot)) {
      const isAlly =
        hasAlliances && teams.relation(Projectile.team[shot], bodies.Body.team[actor]) === ALLIES;
      if (isAlly && (Projectile.flags[shot] & ALLIES) === 0) continue;
      const set = tallies.victimsOf(shot);
      if (victims.find(set, actor) !== NONE) {
        if (victims.isSpared(set, actor)) continue;
        unusual[word] |= 1 << shot;
      }
    }
    shots[kept] = shot;
    actors[kept++] = actor;
  }
  chunk.pairCount = kept;
}
