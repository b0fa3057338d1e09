import type { Combat, Handle, Point } from 'fusillade';
import { makeRoom, standOff } from '../../game/crowd.ts';
import type { ActorLook } from '../../render/looks.ts';
import type { Armoury, Enemy } from './state.ts';
import { walk } from './walking.ts';
import { CLIFF } from './yard.ts';

interface Breed extends ActorLook {
  /** How many are about at once. */
  readonly count: number;
  readonly radius: number;
  readonly health: number;
  readonly speed: number;
  readonly skill?: string;
  /** How far from the hero's centre it likes to stand. */
  readonly distance?: number;
  /** Where the nth of them belongs, for a breed that does not hunt. */
  post?(nth: number, time: number): Point;
}

/** Two behind the wall, and three in a row to pierce. */
const DUMMY_POSTS: readonly Point[] = [
  { x: 100, y: 290 },
  { x: 100, y: 370 },
  { x: 600, y: 500 },
  { x: 650, y: 530 },
  { x: 700, y: 560 },
];

export const BREEDS: Record<string, Breed> = {
  runner: {
    shape: 'dart',
    colour: 0xff6b81,
    count: 12,
    radius: 12,
    health: 32,
    speed: 52,
    skill: 'bite',
    distance: 30,
  },
  brute: {
    shape: 'hexagon',
    colour: 0xff9d5c,
    count: 3,
    radius: 21,
    health: 180,
    speed: 30,
    skill: 'bite',
    distance: 39,
  },
  spitter: {
    shape: 'burr',
    colour: 0xd77bff,
    count: 3,
    radius: 14,
    health: 55,
    speed: 40,
    skill: 'spit',
    distance: 220,
  },
  sentry: {
    shape: 'hexagon',
    colour: 0xb9e769,
    count: 3,
    radius: 15,
    health: 90,
    speed: 34,
    post: (nth, time) => ({
      x: (CLIFF.left + CLIFF.right) / 2 + 95 * Math.cos(0.35 * time + 2.1 * nth),
      y: CLIFF.bottom - 80 + 45 * Math.sin(0.35 * time + 2.1 * nth),
      z: CLIFF.height,
    }),
  },
  dummy: {
    shape: 'target',
    colour: 0xf2d9a6,
    count: 5,
    radius: 15,
    health: 300,
    speed: 60,
    post: (nth) => DUMMY_POSTS[nth],
  },
};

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
