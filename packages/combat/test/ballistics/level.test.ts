import { describe, expect, test } from 'vitest';
import { arena, RATES } from '../arena.ts';
import { ballistic, dice, near, raised, seeds } from './tools.ts';

const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
const isRim = (index) => index === 0 || index === 9;

/** Each encloses the square from −40 to 40, with a seam every 10. */
const ROOMS = {
  walls(combat) {
    for (const [x, y] of SIDES) {
      for (let at = -40; at < 40; at += 10)
        combat.addWall({
          x1: 40 * x + at * y,
          y1: 40 * y + at * x,
          x2: 40 * x + (at + 10) * y,
          y2: 40 * y + (at + 10) * x,
        });
    }
  },
  boxes(combat) {
    for (const [x, y] of SIDES) {
      for (let at = -35; at < 40; at += 10)
        combat.addBox({ x: 45 * x + at * y, y: 45 * y + at * x, width: 10, depth: 10 });
    }
  },
  /** The corner tiles are left out, so the sides meet only at points. */
  tiles(combat) {
    const data = Array.from({ length: 100 }, (_, i) => Number(isRim(i % 10) !== isRim(Math.floor(i / 10))));
    combat.setTiles({ data, width: 10, tileSize: 10, x: -50, y: -50 });
  },
};

describe.each(Object.keys(ROOMS))('a closed room of %s', (room) => {
  test('keeps every shot in, at any speed, and none lodges in a wall', () => {
    for (const seed of seeds(40)) {
      const { between, pick } = dice(seed);
      const radius = pick(0, 0, 0.5, 5);
      const path = pick(
        { type: 'direction', speed: 1 },
        ballistic({ gravity: pick(0, 10, 300), drag: pick(0, 0.01) }),
      );
      const { combat, shoot, seen } = arena(
        { projectiles: { ball: { path, radius, lifetime: 60, bounce: { count: 12, elasticity: 1 } } } },
        { tickRate: pick(...RATES) },
      );
      ROOMS[room](combat);
      for (let i = 0; i < 8; i++) {
        const speed = pick(900, 20_000, 999_999);
        const velocity = raised(
          speed,
          path.type === 'direction' ? 0 : pick(0, between(-30, 30)),
          pick(0, 45, 135, 270, between(0, 360)),
        );
        shoot('ball', { x: pick(0, 10, between(-30, 30)), y: pick(0, -10), z: 20, velocity });
      }
      while (combat.projectileCount > 0) combat.step();
      const bounces = seen('bounce');
      const outside = [...bounces, ...seen('despawn')].filter(
        ({ x, y, z }) => Math.max(Math.abs(x), Math.abs(y)) > 40 - radius + 1e-6 || z < 0,
      );
      expect(outside, `seed ${seed}`).toEqual([]);
      // A corner takes two bounces at one instant, or three with the floor.
      const lodged = bounces.filter(
        ({ projectile, time }) =>
          bounces.filter((other) => other.projectile === projectile && Math.abs(other.time - time) < 1e-12)
            .length > 3,
      );
      expect([lodged, bounces.length], `seed ${seed}`).toEqual([[], 8 * 12]);
    }
  });

  test.each([0, 2])('mirrors a shot of radius %i that meets a seam, or just beside one', (radius) => {
    for (const beside of [0, 1e-9, -1e-9, 0.5, -0.5]) {
      const { combat, shoot, run, seen } = arena({
        projectiles: {
          ball: { path: ballistic({ gravity: 0 }), radius, bounce: { count: 1, elasticity: 1 } },
        },
      });
      ROOMS[room](combat);
      const shot = shoot('ball', { x: 30 - radius, y: beside, z: 9, velocity: { x: 20, y: 20 } });
      run(1);
      expect(seen('bounce')).toHaveLength(1);
      expect(combat.getProjectile(shot)).toEqual(
        near({ x: 30 - radius, y: 20 + beside, vx: -20, vy: 20 }, 4),
      );
    }
  });

  test.each([2, 0.1])('lets a shot of radius %f slide along a side', (radius) => {
    const { combat, shoot, run, seen } = arena({
      projectiles: { ball: { path: { type: 'direction', speed: 100 }, radius } },
    });
    ROOMS[room](combat);
    shoot('ball', { x: -35, y: 40 - radius });
    run(1);
    expect(seen('despawn')).toEqual([near({ reason: 'wall', x: 40 - radius })]);
  });
});

test.each(Object.keys(ROOMS))(
  'no point shot slips through a seam or corner of %s that it is aimed exactly at',
  (room) => {
    const { combat, shoot, run, seen } = arena({
      projectiles: { dart: { path: ballistic({ gravity: 0, drag: 0.01 }) } },
    });
    ROOMS[room](combat);
    for (const seed of seeds(600)) {
      const { between, pick } = dice(seed);
      const [x, y] = pick(...SIDES);
      const along = pick(-40, -20, 0, 10, 30, 40);
      const from = { x: between(-39, 39), y: between(-39, 39), z: 1 };
      const haste = pick(3, 100, 8000);
      shoot('dart', {
        ...from,
        velocity: { x: haste * (40 * x + along * y - from.x), y: haste * (40 * y + along * x - from.y) },
      });
    }
    run(1);
    expect(seen('despawn').filter(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) <= 40)).toHaveLength(
      seeds(600).length,
    );
  },
);

describe('tiles', () => {
  const range = () =>
    arena({
      projectiles: { dart: { path: { type: 'direction', speed: 100 } }, rock: { path: ballistic() } },
    });

  test.each([
    ['Tiled', { data: [0, 0, 0, 0, 0, 0x80000007], width: 3, height: 2 }],
    [
      'Phaser',
      {
        data: [
          [-1, -1, -1],
          [-1, -1, 4],
        ],
      },
    ],
    [
      'a list of solid numbers',
      {
        data: [
          [1, 1, 1],
          [2, 1, 0],
        ],
        solid: [0],
      },
    ],
  ])('are read as %s gives them, and change in play', (_, map) => {
    const { combat, shoot, run, seen } = range();
    combat.setTiles({ ...map, tileWidth: 10, tileHeight: 4 });
    expect([...combat.getTiles().data]).toEqual([0, 0, 0, 0, 0, 1]);
    for (const change of [
      [0, 0, true],
      [1, 1, true],
      [1, 1, false],
    ]) {
      shoot('dart', { y: 6 });
      combat.step();
      combat.setTile(...change);
      run(1);
    }
    expect(seen('despawn')).toEqual([near({ x: 20 }), near({ x: 10 }), near({ x: 20 })]);
  });

  test('of a limited height are cleared, or landed on', () => {
    const { combat, shoot, run, seen } = range();
    combat.setTiles({ data: [[0, 1, 1]], tileSize: 10, y: -5, wallHeight: 5 });
    for (const z of [6, 10, 20]) shoot('rock', { z });
    run(3);
    expect(seen('despawn')).toEqual([
      near({ x: 10, z: 4.75 }, 3),
      near({ x: 20, z: 5 }, 3),
      near({ x: 40, z: 0 }),
    ]);
  });
});
