import { expect, test } from 'vitest';
import { arena } from '../arena.ts';
import { column } from './data.ts';

/** A hero who has spent some charges of a skill with a cooldown of 1 s, at time 0. */
function afterSpending(spent, charges) {
  const scene = arena({ skills: { dash: { cooldown: 1, charges, effects: [] } } });
  const hero = scene.hero();
  for (let i = 0; i < spent; i++) scene.combat.cast(hero, 'dash');
  return { ...scene, hero };
}

test.each([
  [6, [1, 2]],
  [5, [0, 1, 2]],
  [1, [0, 0, 1, 2]],
])('with %i of 6 charges spent, a level that allows 2 casts at %j', (spent, times) => {
  const { combat, hero, run, seen } = afterSpending(spent, [6, 2]);
  combat.equip(hero, 'dash', { level: 2 });
  run(2.5);
  expect(column(seen('cast'), 'time').slice(spent)).toEqual(times);
});

test.each([
  [6, { ready: false, charges: 0, cooldownLeft: 1 }],
  [5, { ready: true, charges: 1, cooldownLeft: 1 }],
  [1, { ready: true, charges: 2, cooldownLeft: 0 }],
])('with %i of 6 charges spent, a patch that allows 2 leaves %j', (spent, state) => {
  const { combat, hero } = afterSpending(0, 2);
  combat.restore(afterSpending(spent, 6).combat.snapshot());
  expect(combat.getSkill(hero, 'dash')).toMatchObject(state);
});

test('the charges that come back stop at the lower limit', () => {
  const { combat, hero, run } = afterSpending(6, [6, 2]);
  run(4.5);
  const results = [1, 2, 3].map(() => combat.cast(hero, 'dash', { level: 2 }).ok);
  expect(results).toEqual([true, true, false]);
  expect(combat.getSkill(hero, 'dash').cooldownLeft).toBeCloseTo(1);
});

test('casting by hand at changing levels makes no charges', () => {
  const { combat, hero } = afterSpending(4, [6, 2]);
  const results = [2, 1, 2, 1].map((level) => combat.cast(hero, 'dash', { level }).ok);
  expect(results).toEqual([true, true, false, false]);
});
