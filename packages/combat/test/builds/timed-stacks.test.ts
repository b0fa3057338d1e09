import { describe, expect, test } from 'vitest';
import { RATES } from '../arena.ts';
import { apply, column, damage, skill, stat } from './data.ts';
import { duel } from './duel.ts';

const whetstone = stat('damage', { add: [1, 10] }, { maxStacks: 4 });

function lender(options, item = whetstone) {
  const scene = duel(
    { modifiers: { item }, skills: { lend: skill(apply('item', { duration: 2, to: 'self' })) } },
    options,
  );
  return {
    ...scene,
    give: (fields) => scene.give('item', fields),
    bonus: () => scene.combat.getStat(scene.hero, 'damage', 0),
  };
}

describe.each(RATES)('an item with permanent and timed stacks, at %d Hz', (tickRate) => {
  test.each([
    ['the permanent come first', [{}, { stacks: 2, duration: 2 }]],
    ['the timed come first', [{ stacks: 2, duration: 2 }, {}]],
  ])('keeps only the permanent when %s', (_, doses) => {
    const { give, run, bonus } = lender({ tickRate });
    for (const dose of doses) give(dose);
    run(1.5);
    expect(bonus()).toBe(3);
    run(0.5);
    expect(bonus()).toBe(1);
  });

  test('its pulses count a timed stack up to its end', () => {
    const item = { periodic: { interval: 1, effects: [damage(1)] } };
    const { give, run, seen } = lender({ tickRate }, item);
    give();
    give({ duration: 2 });
    run(3);
    expect(column(seen('damage'), 'amount')).toEqual([2, 2, 1]);
  });
});

test('timed stacks share their time, which a new one restarts', () => {
  const { give, cast, run, bonus } = lender();
  give();
  cast('lend');
  run(1);
  cast('lend');
  run(1.5);
  expect(bonus()).toBe(3);
  run(0.5);
  expect(bonus()).toBe(1);
});

test('a timed stack of a higher level takes that level with it', () => {
  const { combat, hero, give, run, bonus } = lender();
  give();
  combat.cast(hero, 'lend', { level: 2 });
  expect(bonus()).toBe(20);
  run(2);
  expect(bonus()).toBe(1);
});

test('removal takes the timed stacks first', () => {
  const { combat, hero, give, run, bonus } = lender();
  give({ stacks: 2 });
  give({ duration: 2 });
  combat.removeModifier(hero, 'item');
  run(3);
  expect(bonus()).toBe(2);
});

test('at maxStacks a permanent stack takes the place of a timed one', () => {
  const { give, run, bonus } = lender();
  give();
  give({ stacks: 3, duration: 2 });
  give({ stacks: 2 });
  expect(bonus()).toBe(4);
  run(3);
  expect(bonus()).toBe(3);
});

test('an item that is lost and gained again owes nothing', () => {
  const { combat, hero, give, run, bonus } = lender();
  give();
  give({ duration: 2 });
  for (let i = 0; i < 2; i++) combat.removeModifier(hero, 'item');
  give({ stacks: 3 });
  run(3);
  expect(bonus()).toBe(3);
});

test('the dead keep only the permanent stacks', () => {
  const { combat, hero, give, held } = lender();
  give();
  give({ duration: 2 });
  combat.damage(hero, 100);
  expect(held(hero)).toEqual([['item', 1]]);
});

test('a save keeps the time', () => {
  const [first, second] = [lender(), lender()];
  first.give();
  first.give({ duration: 2 });
  first.run(1);
  second.combat.restore(first.combat.snapshot());
  second.run(0.9);
  expect(second.bonus()).toBe(2);
  second.run(0.1);
  expect(second.bonus()).toBe(1);
});

test('a stack that is bought during a loan of a higher level neither keeps that level nor ends it', () => {
  const { give, run, bonus } = lender();
  give();
  give({ level: 2, duration: 2 });
  give();
  expect(bonus()).toBe(30);
  run(2);
  expect(bonus()).toBe(2);
});

test('a level that the game sets during a loan holds for good', () => {
  const { give, run, bonus } = lender({}, stat('damage', { add: [1, 10, 100] }));
  give();
  give({ level: 3, duration: 2 });
  give({ level: 2 });
  run(2);
  give();
  expect(bonus()).toBe(30);
});

test('a patch that makes independent stacks shared leaves the timed ones timed', () => {
  const [first, second] = [lender({}, { ...whetstone, stacking: 'independent' }), lender()];
  first.give();
  first.give({ duration: 2 });
  second.combat.restore(first.combat.snapshot());
  expect(second.bonus()).toBe(2);
  second.run(2);
  expect(second.bonus()).toBe(1);
});

test.each([
  ['shared', 20],
  ['independent', 11],
])(
  "a first stack that is bought during a loan does not take the loan's level, with %s stacks",
  (stacking, meanwhile) => {
    const { give, run, bonus } = lender(
      {},
      { ...whetstone, ...(stacking === 'independent' && { stacking }) },
    );
    give({ level: 2, duration: 2 });
    give();
    expect(bonus()).toBe(meanwhile);
    run(2);
    expect(bonus()).toBe(1);
  },
);

test('when the last lent stack is removed, the rest are at their own level again', () => {
  const { combat, hero, give, bonus } = lender();
  give();
  give({ level: 2, stacks: 2, duration: 60 });
  const afterRemoval = () => {
    combat.removeModifier(hero, 'item');
    return bonus();
  };
  expect([bonus(), afterRemoval(), afterRemoval()]).toEqual([30, 20, 1]);
});

test('stacks on an item that a patch has given a duration share one end, at any level', () => {
  const before = lender();
  before.give();
  const { combat, give, run, bonus } = lender({}, { ...whetstone, duration: 2 });
  combat.restore(before.combat.snapshot());
  give({ level: 2 });
  run(1.5);
  give({ level: 2 });
  run(1);
  expect(bonus()).toBe(30);
  run(1);
  expect(bonus()).toBe(1);
});

test('a shield that is empty at its own level ends with the loan that kept it up', () => {
  const { combat, hero, give } = lender({}, { maxStacks: 4, absorb: { amount: [5, 50] } });
  give();
  give({ level: 2, duration: 60 });
  combat.damage(hero, 90);
  combat.removeModifier(hero, 'item');
  expect(combat.getModifiers(hero)).toEqual([]);
});

test('a loan at a level that allows fewer stacks leaves the permanent ones alone', () => {
  const { combat, hero, give, run, bonus } = lender({}, { ...whetstone, maxStacks: [4, 2] });
  give({ stacks: 3 });
  combat.cast(hero, 'lend', { level: 2 });
  expect(bonus()).toBe(30);
  give({ stacks: 2 });
  expect(bonus()).toBe(40);
  run(2);
  expect(bonus()).toBe(4);
});
