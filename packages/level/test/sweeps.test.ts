import { Vector } from '@fusillade/ecs-core';
import { expect, test } from 'vitest';
import { Level } from '../src/index.ts';
import { core, sweepOf } from './world.ts';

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
  expect(liquids.exit.meets(sweep)).toBe(true);
  expect(sweep.fraction).toBeCloseTo(0.5, 9);
});
