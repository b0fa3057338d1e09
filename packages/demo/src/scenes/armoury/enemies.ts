import type { Combat, Handle, Point } from 'fusillade';
import { makeRoom, standOff } from '../../game/crowd.ts';
import { BREEDS } from './breeds.ts';
import type { Armoury, Enemy } from './state.ts';
import { walk } from './walking.ts';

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

/** Walks the living, and brings each of the dead back soon after. */
export function tickEnemies({ combat, state }: Armoury, hero: Point): void {
  for (const enemy of state.enemies) {
    const breed = BREEDS[enemy.kind];
    const actor = combat.getActor(enemy.actor);
    if (!(state.hasHunters || breed.post)) {
      if (actor) combat.removeActor(enemy.actor);
    } else if (actor?.alive) {
      enemy.seenAt = combat.time;
      const goal = breed.post?.(enemy.nth, combat.time) ?? standOff(actor, hero, breed.distance ?? 0);
      walk(combat, actor, makeRoom(combat, actor, goal), breed.speed);
    } else if (combat.time - enemy.seenAt > RESPAWN_SECONDS) {
      combat.removeActor(enemy.actor);
      enemy.actor = spawn(combat, enemy, GATES[state.arrivals++ % GATES.length]);
      enemy.seenAt = combat.time;
    }
  }
}

function spawn(combat: Combat, { kind, nth }: Enemy, gate: Point): Handle {
  const { radius, health, skill, post } = BREEDS[kind];
  const place = post?.(nth, combat.time) ?? gate;
  const actor = combat.addActor({ ...place, radius, health, kind, team: 'enemy' });
  if (skill) combat.equip(actor, skill);
  return actor;
}
