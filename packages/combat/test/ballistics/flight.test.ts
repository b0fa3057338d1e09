import { describe, expect, test } from 'vitest';
import { arena, RATES } from '../arena.ts';
import { ballistic, dice, distance, flown, length, near, raised, seeds, velocityOf } from './tools.ts';

describe.each(RATES)('at %i Hz', (tickRate) => {
  const range = (path, fields) =>
    arena({ projectiles: { rock: { path: ballistic(path), ...fields } } }, { tickRate });

  test('speed 20 at 45° lands at 40', () => {
    const { shoot, run, seen } = range();
    shoot('rock', { direction: raised(1, 45) });
    run(3);
    expect(seen('despawn')).toEqual([near({ reason: 'landed', x: 40, z: 0, time: 2 * Math.SQRT2 })]);
  });

  test('speed 5 at 5° from a height of 1.5 lands at 0.5995 s', () => {
    const { shoot, run, seen } = range({ gravity: 9.8 });
    shoot('rock', { z: 1.5, velocity: raised(5, 5) });
    run(1);
    expect(seen('despawn')).toEqual([near({ reason: 'landed', time: 0.5995 }, 4)]);
  });

  test('drag 0.2 leaves speed 7.3576 after 5 s and 63.212', () => {
    const { combat, shoot, run } = range({ gravity: 0, drag: 0.2 });
    const shot = shoot('rock');
    run(5);
    expect(combat.getProjectile(shot)).toEqual(near({ vx: 7.3576, x: 63.212 }, 3));
  });

  test('any shot lands on the textbook curve', () => {
    for (const seed of seeds(30)) {
      const { between, pick } = dice(seed);
      const forces = { gravity: between(20, 60), drag: pick(0, 0.01, 1, 50) };
      const { shoot, run, seen } = range(forces);
      const from = { x: between(-9, 9), y: between(-9, 9), z: pick(0, 0.5) };
      const velocity = raised(between(1, 30), between(0.5, 90), between(0, 360));
      shoot('rock', { ...from, velocity });
      run(4);
      const [end] = seen('despawn');
      expect([end.reason, end.z, end.time > 0]).toEqual(['landed', 0, true]);
      expect(distance(end, flown(from, velocity, forces, end.time)), `seed ${seed}`).toBeLessThan(1e-7);
    }
  });

  test('a bounce mirrors and scales by 0.75, and the contact after the last ends the shot', () => {
    const { shoot, run, seen } = range({}, { bounce: { count: 2 } });
    shoot('rock', { direction: raised(1, 45) });
    run(7);
    expect(seen('bounce')).toEqual([near({ x: 40, speed: 20 }), near({ x: 62.5, speed: 15 })]);
    expect(seen('despawn')).toEqual([near({ reason: 'landed', x: 75.15625 })]);
  });

  test('water drag replaces drag from where it goes in to where it comes out', () => {
    const { combat, shoot, run, seen } = range({ gravity: 0, waterDrag: 2 });
    combat.addLiquid({ x: 11, y: 0, width: 2, depth: 9, surface: 5 });
    combat.addLiquid({ x: 13.5, y: 0, width: 3, depth: 9, surface: 5 });
    const shot = shoot('rock', { z: 1 });
    run(2);
    expect(seen('liquid')).toEqual([
      near({ entered: true, x: 10, speed: 20 }),
      near({ entered: false, x: 15, speed: 10 }, 4),
    ]);
    expect(combat.getProjectile(shot)).toEqual(near({ x: 15 + 10 * (1.5 - Math.LN2 / 2), vx: 10 }, 4));
  });
});

test('a bounce never gains energy', () => {
  let bounces = 0;
  for (const seed of seeds(60)) {
    const { between, pick } = dice(seed);
    const bounce = { count: 40, elasticity: pick(0, 0.3, 0.75, 1, 1) };
    const { combat, shoot, seen } = arena(
      {
        projectiles: {
          ball: { path: ballistic({ gravity: 30, drag: pick(0, 0, 0.5) }), radius: pick(0, 0.3), bounce },
        },
      },
      { tickRate: pick(...RATES) },
    );
    combat.setTerrain({
      heights: Array.from({ length: 144 }, () => between(0, 3)),
      width: 12,
      spacing: 3,
      x: -16,
      y: -16,
    });
    combat.addBox({ x: 4, y: 0, width: 3, depth: 20, height: 4 });
    combat.addWall({ x1: -9, y1: -20, x2: -3, y2: 20 });
    const shot = shoot('ball', { z: 5, velocity: raised(between(0, 25), between(-90, 60), between(0, 360)) });
    let least = Infinity;
    for (
      let state = combat.getProjectile(shot);
      state && combat.time < 4;
      state = combat.getProjectile(shot)
    ) {
      const energy = length(velocityOf(state)) ** 2 / 2 + 30 * state.z;
      if (energy > least * (1 + 1e-6)) expect.fail(`seed ${seed}: ${least} became ${energy}`);
      least = Math.min(least, energy);
      combat.step();
    }
    bounces += seen('bounce').length;
  }
  expect(bounces).toBeGreaterThan(200);
});

test('a ball with endless bounces settles instead of spending them all at one instant', () => {
  const { shoot, run, seen } = arena({
    projectiles: { ball: { path: ballistic(), bounce: { count: 10_000, elasticity: 0.5 } } },
  });
  shoot('ball', { z: 5, velocity: { x: 1, y: 0 } });
  run(4);
  // It falls for 1 s, and its hops take 1 + ½ + ¼ + … more.
  expect(seen('despawn')).toEqual([near({ reason: 'landed', time: 3 }, 2)]);
  expect(seen('bounce').length).toBeLessThan(60);
});
