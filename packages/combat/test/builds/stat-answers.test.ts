import { expect, test } from 'vitest';
import { damage, skill, stat } from './data.ts';
import { duel, per } from './duel.ts';

const doubledIf = (name, condition) => stat(name, { multiply: 2, if: condition });

test.each([
  [
    'a skill that ignores the stat',
    stat('damage', { multiply: 2 }),
    { ignoreStats: ['damage'] },
    undefined,
    10,
  ],
  ['a line on `incoming`', stat('damage', { add: per('incoming', 0.5) }), {}, undefined, 15],
  ['a line on physical damage', doubledIf('damage', { 'damageType.physical': true }), {}, undefined, 20],
  ['a line on fire', doubledIf('damage', { 'damageType.fire': true }), {}, 'fire', 20],
])('getStat gives what is dealt, for %s', (_, item, fields, type, amount) => {
  const { combat, hero, foe, give, cast, dealt } = duel({
    modifiers: { item },
    skills: { jab: { ...skill(damage(10, { damageType: type })), ...fields } },
  });
  give('item');
  cast('jab');
  expect([combat.getStat(hero, 'damage', 10, { skill: 'jab', target: foe, type }), ...dealt()]).toEqual([
    amount,
    amount,
  ]);
});

test.each([
  [1, 2],
  [-1, 1],
])('for a victim that faces along %i, `behind` in its own stat is about its own back', (x, factor) => {
  const { combat, hero, foe, cast, dealt } = duel({
    modifiers: { spine: doubledIf('damageTaken', { behind: true }) },
  });
  combat.addModifier(foe, 'spine');
  combat.updateActor(foe, { facing: { x, y: 0 } });
  cast();
  expect([combat.getStat(foe, 'damageTaken', 1, { target: hero }), ...dealt()]).toEqual([
    factor,
    10 * factor,
  ]);
});

test("explainStat names a modifier's own condition when that is the one that fails", () => {
  const isHurt = { 'self.healthShare': { below: 0.5 } };
  const { combat, hero, give } = duel({
    modifiers: { rage: { if: isHurt, ...doubledIf('damage', { 'self.health': { above: 1 } }) } },
  });
  give('rage');
  expect(combat.explainStat(hero, 'damage', 10).modifiers[0].conditions).toEqual([
    { if: isHurt, holds: false },
  ]);
});

test.each([
  ['fitted to its slot', {}, { slot: 'left' }, { slot: 'left' }, 1],
  ['fitted to another', {}, { slot: 'right' }, { slot: 'left' }, 0.2],
  ['limited to its tag', { tags: ['blade'] }, {}, {}, 1],
  ['limited to another', { tags: ['bow'] }, {}, {}, 0.2],
])("a skill's criticals, with 99 rerolls that are %s", (_, line, fitting, casting, share) => {
  const { combat, hero, foe, give, run, seen } = duel({
    modifiers: { clover: stat('rerolls', { add: 99, ...line }) },
    skills: { jab: { tags: ['blade'], ...skill(damage(1e-3, { critChance: 0.2 })) } },
  });
  give('clover', fitting);
  for (let i = 0; i < 1000; i++) combat.cast(hero, 'jab', { target: foe, ...casting });
  run(0.01);
  expect(seen('damage').filter(({ critical }) => critical).length / 1000).toBeCloseTo(share, 1);
});
