import { describe, expect, test } from 'vitest';
import { arena, RATES } from '../arena.ts';
import { forSeeds, times } from './oracle.ts';

const PATHS = {
  direction: (speed) => ({ type: 'direction', speed }),
  accelerating: (speed) => ({ type: 'direction', speed, acceleration: speed * 4, maxSpeed: speed * 2 }),
  sine: (speed, size) => ({ type: 'sine', speed, amplitude: size / 3, frequency: 7 }),
  circle: (speed, size) => ({
    type: 'circle',
    orbitRadius: size / 2,
    degreesPerSecond: 900,
    expansion: speed,
  }),
  homing: (speed) => ({ type: 'homing', speed, turnDegreesPerSecond: 720 }),
  boomerang: (speed, size) => ({ type: 'boomerang', speed, range: size * 3 }),
};

/** A convex room, anticlockwise: an upright square, or any regular polygon at any angle. */
function makeRoom(dice) {
  const size = dice.pick([1, 100, 100, 1e5]);
  const offset = dice.pick([0, 0, 1e3, 1e6]) * size;
  const centre = { x: offset, y: -offset };
  const sides = dice.pick([3, 4, 7]);
  const tilt = dice.between(0, 7);
  const corners = (
    dice.chance(0.4)
      ? times(4, (i) => [i === 0 || i === 3 ? 1 : -1, i < 2 ? 1 : -1])
      : times(sides, (i) => [Math.cos, Math.sin].map((part) => part(tilt + (2 * Math.PI * i) / sides)))
  ).map(([x, y]) => ({ x: centre.x + x * size, y: centre.y + y * size }));
  const walls = corners.map(({ x, y }, i) => {
    const next = corners[(i + 1) % corners.length];
    return { x1: x, y1: y, x2: next.x, y2: next.y };
  });
  const isOutside = ({ x, y }) =>
    !walls.every(({ x1, y1, x2, y2 }) => (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1) >= 0);
  return { size, centre, corners, walls, isOutside };
}

function expectNoLeak(dice, path, extras) {
  const { size, centre, corners, walls, isOutside } = makeRoom(dice);
  const body = {
    path: PATHS[path](size * dice.magnitude(3, 1e6), size),
    radius: dice.pick([0, 0, size * 1e-9, size / 20]),
    lifetime: 0.4,
  };
  const { combat, seen, shoot, enemy, run } = arena(
    {
      projectiles: {
        shot: { ...body, ...extras },
        shard: { ...body, radius: dice.pick([0, size / 10]), bounce: { count: 2 } },
      },
      skills: {
        shatter: {
          effects: [
            {
              type: 'fire',
              projectile: 'shard',
              count: 8,
              pattern: { type: 'ring', radius: dice.pick([0, size / 5]) },
            },
          ],
        },
      },
    },
    { tickRate: dice.pick(RATES) },
  );
  for (const wall of walls) combat.addWall(wall);
  // Bodies that straddle the walls draw shots to them, and set off forks there.
  const middles = walls.map(({ x1, y1, x2, y2 }) => ({ x: (x1 + x2) / 2, y: (y1 + y2) / 2 }));
  const marks = [...corners, ...middles];
  for (const { x, y } of marks) if (dice.chance(0.5)) enemy(x, y, { radius: dice.pick([0, size / 10]) });
  for (const at of marks) shoot('shot', { ...centre, at });
  for (let i = 0; i < 4; i++) shoot('shot', { ...centre, direction: dice.direction() });
  run(0.85);
  expect(combat.projectileCount).toBe(0);
  expect(['spawn', 'bounce', 'hit', 'despawn'].flatMap(seen).filter(isOutside)).toEqual([]);
}

describe.each(Object.keys(PATHS))('no %s shot leaves a closed room', (path) => {
  test('by bouncing', () => {
    forSeeds(10, (dice) =>
      expectNoLeak(dice, path, { pierce: 255, bounce: { count: 25, elasticity: dice.pick([1, 0.5, 0]) } }),
    );
  });

  test('through its children, forks or chains', () => {
    forSeeds(10, (dice) =>
      expectNoLeak(dice, path, {
        forks: dice.pick([0, 2]),
        chains: dice.pick([0, 2]),
        onDespawn: [{ skill: 'shatter' }],
      }),
    );
  });
});

test.each([0, 10, 1000, 30_000])(
  'a body flush behind a wall lets no fork through, %d s into a fight',
  (age) => {
    const { combat, seen, shoot, enemy, run } = arena(
      { projectiles: { shot: { path: { type: 'direction', speed: 6000 }, forks: 1, lifetime: 1 } } },
      { tickRate: 1 },
    );
    run(age);
    combat.addWall({ x1: 60, y1: -1000, x2: 60, y2: 1000 });
    enemy(70, 0, { radius: 10 });
    shoot('shot');
    run(2);
    expect(seen('despawn').filter(({ x }) => x > 60)).toEqual([]);
    expect(combat.projectileCount).toBe(0);
  },
);
