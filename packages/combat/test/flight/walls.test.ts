import { describe, expect, test } from 'vitest';
import { RATES } from '../arena.ts';
import { about, range } from './range.ts';

function endOf(shot, launch, wall) {
  const { shoot, wallAt, run, seen } = range({ lifetime: 1, ...shot });
  wallAt(60, wall);
  shoot('shot', launch);
  run(1);
  return seen('despawn')[0];
}

test.each([
  ['from the left', {}, 56],
  ['from the right', { x: 100, direction: { x: -1, y: 0 } }, 64],
  ['at once, if it touches the wall and moves into it', { x: 58 }, 58],
])('a wall stops a shot %s', (_, launch, x) => {
  expect(endOf({ radius: 4 }, launch)).toMatchObject(about({ reason: 'wall', x }));
});

test.each([
  ['touches it and moves away', { radius: 4 }, { x: 58, direction: { x: -1, y: 0 } }],
  ['touches it and slides along', { radius: 4 }, { x: 56, direction: { x: 0, y: 1 } }],
  ['flies above it', { radius: 4 }, { z: 24.001 }, { height: 20 }],
  ['is of its team', {}, {}, { team: 'player' }],
  ['passes walls', { passesWalls: true }, {}],
  ['clears tall walls', { clearsTall: true }, {}, { tall: true }],
])('a wall does not stop a shot that %s', (_, shot, launch, wall) => {
  expect(endOf(shot, launch, wall).reason).toBe('expired');
});

test.each([
  ['touches its top', { radius: 4 }, { z: 24 }, { height: 20 }],
  ['is at any height, if it has none', {}, { z: 1e6 }],
  ['is of another team', {}, {}, { team: 'enemy' }],
  ['clears only tall walls', { clearsTall: true }, {}],
])('a wall stops a shot that %s', (_, shot, launch, wall) => {
  expect(endOf(shot, launch, wall).reason).toBe('wall');
});

test('a wall counts from when it is added until it is removed', () => {
  const { combat, shoot, wallAt, run, seen } = range();
  const removed = wallAt(200);
  shoot('shot');
  run(0.1);
  combat.removeWall(removed);
  wallAt(30);
  wallAt(400);
  run(1);
  expect(seen('despawn')).toMatchObject([about({ reason: 'wall', x: 400 })]);
});

test('an orb whose ring starts beyond a wall ends on this side of it', () => {
  const path = { type: 'circle', orbitRadius: 100, degreesPerSecond: 90 };
  expect(endOf({ path }, {})).toMatchObject(about({ reason: 'wall', x: 60, time: 0 }));
});

describe.each(RATES)('bounces at %d Hz', (tickRate) => {
  test('the velocity is mirrored in the wall, and keeps 0.75 of itself by default', () => {
    const { combat, shoot, wallAt, run, seen } = range({ bounce: {} }, { speed: 500, tickRate });
    wallAt(60);
    const shot = shoot('shot', { direction: { x: 3, y: 4 } });
    run(1);
    expect(seen('bounce')).toMatchObject([
      about({ x: 60, y: 80, time: 0.2, speed: 500, normal: about({ x: -1, y: 0, z: 0 }) }),
    ]);
    expect(combat.getProjectile(shot)).toMatchObject(about({ x: -120, y: 320, vx: -225, vy: 300 }));
  });

  test('the contact after the last bounce ends the shot, even within one tick', () => {
    const { shoot, wallAt, run, seen } = range(
      { bounce: { count: 4, elasticity: 1 } },
      { speed: 10_000, tickRate },
    );
    wallAt(5);
    wallAt(-5);
    shoot('shot');
    run(0.1);
    expect(seen('bounce')).toMatchObject([5, -5, 5, -5].map((x) => about({ x })));
    expect(seen('despawn')).toMatchObject([about({ reason: 'wall', x: 5, time: 0.0045 })]);
  });

  test('a shot into a square corner comes straight back', () => {
    const { combat, shoot, wallAt, run } = range({ bounce: { count: 2, elasticity: 1 } }, { tickRate });
    wallAt(60);
    combat.addWall({ x1: -100, y1: 60, x2: 60, y2: 60 });
    const shot = shoot('shot', { velocity: { x: 120, y: 120 } });
    run(1);
    expect(combat.getProjectile(shot)).toMatchObject(about({ x: 0, y: 0, vx: -120, vy: -120 }));
  });

  test.each([0, 4])('a shot of radius %d bounces once off the seam of two walls in line', (radius) => {
    const { combat, shoot, run, seen } = range({ radius, bounce: { count: 5, elasticity: 1 } }, { tickRate });
    for (const y2 of [-100, 100]) combat.addWall({ x1: 60, y1: 0, x2: 60, y2 });
    const shot = shoot('shot', { x: -radius, y: -60, velocity: { x: 120, y: 120 } });
    run(1);
    expect(seen('bounce')).toHaveLength(1);
    expect(combat.getProjectile(shot)).toMatchObject(about({ vx: -120, vy: 120 }));
  });
});

test.each([
  { type: 'direction', speed: 600, acceleration: 100 },
  { type: 'sine', speed: 600, amplitude: 10, frequency: 5 },
])('a $type shot that a bounce has stopped dead is no longer swept as a curve', (path) => {
  const { combat, shoot, wallAt, run } = range({ path, bounce: { elasticity: 0 } });
  wallAt(60);
  const shot = shoot('shot');
  run(0.2);
  const { entity, x } = combat.getProjectile(shot);
  expect(x).toBeCloseTo(60);
  expect(combat.components.Flight.bend[entity]).toBe(0);
});
