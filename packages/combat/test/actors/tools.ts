import { createCombat, defineContent } from 'fusillade';
import { expect } from 'vitest';

export const CHASER = { radius: 10, health: 20, speed: 100, move: { type: 'chase' } };

export const fightOf = (content = {}, { kinds, ...options } = {}) =>
  createCombat({
    content: defineContent({ ...content, actors: { bat: CHASER, ...content.actors } }, { kinds }),
    ...options,
  });

export const addHero = (combat, fields = {}) =>
  combat.addActor({ x: 0, y: 0, radius: 10, team: 'player', solid: true, mass: 'fixed', ...fields });

export const addBat = (combat, x, y, fields = {}) =>
  combat.addActor({ type: 'bat', x, y, team: 'enemy', ...fields });

/** Steps for some seconds, or until `isDone`, and returns how long that took. */
export function run(combat, seconds, isDone = () => false) {
  const start = combat.time;
  while (combat.time - start < seconds - 1e-9) {
    combat.step();
    if (isDone()) break;
  }
  return combat.time - start;
}

export function apart(combat, a, b) {
  const [one, other] = [combat.getActor(a), combat.getActor(b)];
  return Math.hypot(one.x - other.x, one.y - other.y);
}

export function expectAt(combat, actor, x, y, digits = 6) {
  expect(combat.getActor(actor).x).toBeCloseTo(x, digits);
  expect(combat.getActor(actor).y).toBeCloseTo(y, digits);
}

/** Rows of tile numbers from a drawing, in which # is solid. */
export const tilesOf = (...rows) => rows.map((row) => [...row].map((tile) => +(tile === '#')));

/** Walls through some points, each [x, y]. */
export const addWalls = (combat, points, fields = {}) =>
  points
    .slice(1)
    .map(([x2, y2], i) => combat.addWall({ x1: points[i][0], y1: points[i][1], x2, y2, ...fields }));

export function seeded(seed) {
  let state = seed >>> 0;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32;
  };
}

/** The list that an event's payloads will be added to. */
export function listen(combat, name) {
  const seen = [];
  combat.events.on(name, (event) => seen.push(event));
  return seen;
}
