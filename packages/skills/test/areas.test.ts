import { expect, test, vi } from 'vitest';
import { hurt, smallWorld } from './small-world.ts';

test.each([
  ['enemies', [90, 100]],
  ['allies', [100, 90]],
  ['all', [90, 90]],
])('an area that hits %s', (hits, expected) => {
  const { cast, addEnemy, addAlly, healths } = smallWorld({
    effects: [{ type: 'aoe_finish', radius: 10, hits, effects: [hurt(10)] }],
  });
  const actors = [addEnemy(55), addAlly(45)];
  cast({ at: { x: 50 } });
  expect(healths(actors)).toEqual(expected);
});

test.each([
  [false, [90, 100]],
  [true, [90, 90]],
])('a wall within an area with passesWalls: %s', (passesWalls, expected) => {
  const { cast, addEnemy, addWall, healths } = smallWorld({
    effects: [{ type: 'aoe_finish', radius: 30, passesWalls, effects: [hurt(10)] }],
  });
  const enemies = [addEnemy(10), addEnemy(20)];
  addWall(15);
  cast();
  expect(healths(enemies)).toEqual(expected);
});

test('a line meets actors nearest first, and ends at a wall', () => {
  const { skills, using, addEnemy, addWall } = smallWorld({ effects: [] });
  const [second, first] = [addEnemy(30), addEnemy(10), addEnemy(60), addEnemy(20, 5)];
  addWall(50);
  using((use) => {
    const { actors, sweep } = skills.areas.traceLine(use, {
      length: 100,
      width: 0,
      pierce: 255,
      hits: 'enemies',
    });
    expect([...actors.rows.subarray(0, actors.length)]).toEqual([first, second]);
    expect(sweep.end.x).toBeCloseTo(50, 6);
  });
});

test.each([
  { type: 'beam', length: 50 },
  { type: 'aura', radius: 50, duration: 1, interval: 1, onEntry: true },
])('a $type in a pile of its allies examines none of them', (effect) => {
  const { core, cast, addAlly, addEnemy, run, health } = smallWorld({
    effects: [{ ...effect, effects: [hurt(1)] }],
  });
  for (let i = 0; i < 200; i++) addAlly(5);
  const enemy = addEnemy(10);
  const examined = vi.spyOn(core.finder, 'admits');
  cast();
  run(0.5);
  expect(health(enemy)).toBe(99);
  expect(new Set(examined.mock.calls.map(([, actor]) => actor))).toEqual(new Set([enemy]));
});
