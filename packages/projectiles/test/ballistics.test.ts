import { Vector } from '@fusillade/ecs-core';
import { expect, test } from 'vitest';
import { Decay } from '../src/ballistics/decay.ts';
import { Level } from '../src/level/level.ts';
import { core, sweepOf, world } from './world.ts';

test.each([1e-3, 0.1, 0.2499, 0.2501, 3, 800])(
  'decay is exact on both sides of its series, at drag × time = %f',
  (drag) => {
    const { left, glide, drop } = Object.assign(new Decay(), { drag, time: 1 }).resolve();
    const expected = -Math.expm1(-drag) / drag;
    expect(left).toBeCloseTo(Math.exp(-drag), 14);
    expect(glide).toBeCloseTo(expected, 14);
    expect(drop).toBeCloseTo((1 - expected) / drag, 12);
  },
);

test('a ballistic shot that is fired along the ground lands at once', () => {
  const { shoot, tick, notes } = world({ type: 'ballistic', speed: 20, gravity: 10 });
  shoot();
  tick();
  expect(notes).toMatchObject([{ reason: 'landed', x: expect.closeTo(0, 4) }]);
});

test('a sweep meets the hump inside a terrain cell whose corners it clears', () => {
  const level = new Level(core());
  // Along the diagonal the height is 8t(1 − t), which reaches 1.5 at t = ¼.
  level.terrain.set({ x: 0, y: 0, columns: 2, rows: 2, spacing: 10, bedrock: 0 }, [0, 4, 4, 0]);
  const across = (z) => sweepOf({ z }, { x: 10, y: 10, z }, { meetsGround: true });
  const low = across(1.5);
  expect([level.meets(low), level.meets(across(2.01))]).toEqual([true, false]);
  expect(low.fraction).toBeCloseTo(0.25, 9);
});

test('a sweep into a seam between tiles meets the face, and not a corner', () => {
  const level = new Level(core());
  level.tiles.set({ x: 10, y: -10, columns: 1, rows: 2, tileWidth: 10, tileHeight: 10, top: 9 }, () => true);
  const sweep = sweepOf({ y: -9 }, { x: 18, y: 9 }, { radius: 1 });
  expect(level.meets(sweep)).toBe(true);
  expect(sweep.fraction).toBeCloseTo(0.5, 9);
  expect(sweep.normal.distanceTo(Object.assign(new Vector(), { x: -1 }))).toBeCloseTo(0, 9);
});

test('a sweep leaves liquids that touch only at the far side of the last', () => {
  const { liquids } = new Level(core());
  for (const x of [15, 5, 35]) liquids.add({ x, y: 0, halfWidth: 5, halfDepth: 5, bottom: -1, surface: 1 });
  const sweep = sweepOf({ x: 2 }, { x: 38 });
  liquids.isLeaving = true;
  expect(liquids.meets(sweep)).toBe(true);
  expect(sweep.fraction).toBeCloseTo(0.5, 9);
});
