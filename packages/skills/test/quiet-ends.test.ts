import { expect, test } from 'vitest';
import { hurt, smallWorld } from './small-world.ts';

/** Three shots meet an enemy with 100 health in one tick, one after another. Only quiet ends are taken off the agenda. */
function volleyOf(amount, modifiers = {}) {
  const world = smallWorld(
    { effects: [] },
    { path: { type: 'direction', speed: 100 }, radius: 1, onHit: [hurt(amount)], modifiers },
  );
  const target = world.addEnemy(20);
  for (const name of Object.keys(modifiers)) world.give(name);
  for (const x of [16, 14, 12]) world.place(x);
  world.fly(({ quietEnds }) => quietEnds.endAll());
  return { ...world, health: world.health(target), left: world.shots().length };
}

test('a run of shots that only wound ends together, with its events and no cast left over', () => {
  const { health, left, events, skills } = volleyOf(10);
  expect([health, left, skills.casts.table.rows.size]).toEqual([70, 0, 0]);
  expect(events('damage').map(({ amount }) => amount)).toEqual([10, 10, 10]);
});

test('the run stops before a hit that would kill', () => {
  expect(volleyOf(40)).toMatchObject({ health: 20, left: 1 });
});

test('no hit is quiet for a caster with a `hit` trigger', () => {
  const bell = { triggers: [{ on: 'hit', effects: [] }] };
  expect(volleyOf(10, { bell })).toMatchObject({ health: 100, left: 3 });
});
