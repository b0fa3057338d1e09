import type { Combat, Handle, Point } from 'fusillade';
import { headFor } from '../../game/walk.ts';
import { BREEDS } from './breeds.ts';
import type { Armoury, Enemy } from './state.ts';

const RESPAWN_SECONDS = 1.2;
/** Where enemies come in, in turn. The cliff fills the rest of the edge. */
const GATES: readonly Point[] = [
  { x: 30, y: 60 },
  { x: 730, y: 600 },
  { x: 260, y: 30 },
  { x: 40, y: 590 },
  { x: 730, y: 280 },
  { x: 430, y: 30 },
  { x: 300, y: 610 },
  { x: 30, y: 330 },
  { x: 730, y: 440 },
  { x: 540, y: 610 },
  { x: 140, y: 30 },
];

/** A fixed cast, none of which has arrived yet. */
export const castOfEnemies = (): Enemy[] =>
  Object.entries(BREEDS).flatMap(([kind, { count }]) =>
    Array.from({ length: count }, (_, nth) => ({ kind, nth, actor: 0, seenAt: -2 * RESPAWN_SECONDS })),
  );

/** Keeps some at their posts, and brings back the dead. One with no type, from an older scenario, is replaced too. */
export function tickEnemies({ combat, state }: Armoury): void {
  for (const enemy of state.enemies) {
    const breed = BREEDS[enemy.kind];
    const actor = combat.getActor(enemy.actor);
    if (!(state.hasHunters || breed.post)) {
      if (actor) combat.removeActor(enemy.actor);
    } else if (actor?.alive && actor.type) {
      enemy.seenAt = combat.time;
      if (breed.post) headFor(combat, actor, breed.post(enemy.nth, combat.time));
    } else if (combat.time - enemy.seenAt > RESPAWN_SECONDS) {
      combat.removeActor(enemy.actor);
      enemy.actor = spawn(combat, enemy, GATES[state.arrivals++ % GATES.length]);
      enemy.seenAt = combat.time;
    }
  }
}

function spawn(combat: Combat, { kind, nth }: Enemy, gate: Point): Handle {
  const place = BREEDS[kind].post?.(nth, combat.time) ?? gate;
  return combat.addActor({ ...place, type: kind, team: 'enemy' });
}
