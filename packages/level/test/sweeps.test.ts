import { Vector } from '@fusillade/ecs-core';
import { describe, expect, test } from 'vitest';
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

describe.each([0, 2])('a sweep of radius %d that starts on a seam in a face', (radius) => {
  const layout = { x: 10, y: -10, columns: 1, rows: 2, tileWidth: 10, tileHeight: 10, top: 9 };
  const meets = (from, to) => {
    const level = new Level(core());
    level.tiles.set(layout, () => true);
    const sweep = sweepOf(from, to, { radius });
    return level.meets(sweep) && [sweep.fraction, sweep.normal.x, Math.abs(sweep.normal.y)];
  };
  const starts = [0, 1e-14, -1e-14].flatMap((x) => [0, 1e-14, -1e-14].map((y) => ({ x: 10 + x, y })));

  test.each([-70, -7, 0, 7, 70])('is stopped at once if it heads in, with a slope of %d', (y) => {
    for (const from of starts) expect(meets(from, { x: 30, y })).toEqual([0, -1, 0]);
  });

  test.each([-70, -7, 0, 7, 70])('is free to leave, with a slope of %d', (y) => {
    for (const from of starts) expect(meets(from, { x: -10, y })).toBe(false);
  });

  test.each([-9, 9])('is free to slide along the face to %d', (y) => {
    for (const from of starts) expect(meets(from, { x: from.x, y })).toBe(false);
  });
});

test("a sweep from the inside of a room's corner is stopped unless it heads into the room or along a side", () => {
  const level = new Level(core());
  const layout = { x: -10, y: -10, columns: 2, rows: 2, tileWidth: 10, tileHeight: 10, top: 9 };
  level.tiles.set(layout, (index) => +(index !== 3));
  for (const x of [-50, -30, 0, 30])
    for (const y of [-50, -30, 0, 30]) expect(level.meets(sweepOf({}, { x, y }))).toBe(x < 0 || y < 0);
});

test('a sweep leaves liquids that touch only at the far side of the last', () => {
  const { liquids } = new Level(core());
  for (const x of [15, 5, 35]) liquids.add({ x, y: 0, halfWidth: 5, halfDepth: 5, bottom: -1, surface: 1 });
  const sweep = sweepOf({ x: 2 }, { x: 38 });
  expect(liquids.exit.meets(sweep)).toBe(true);
  expect(sweep.fraction).toBeCloseTo(0.5, 9);
});
