import { expect, test } from 'vitest';
import { hurt, smallWorld, stat } from './small-world.ts';

/** The actor's skill marks its target and deals 10, and the target holds these. */
function defended(modifiers) {
  const world = smallWorld(
    { effects: [{ type: 'apply', modifier: 'mark' }, hurt(10)] },
    { modifiers: { mark: {}, ...modifiers } },
  );
  const target = world.addEnemy(10);
  for (const name of Object.keys(modifiers)) world.give(name, target);
  return { ...world, target };
}

test('a block stops the whole hit, and its trigger answers the attacker', () => {
  const parry = { ...stat('blockChance', { add: 1 }), triggers: [{ on: 'block', effects: [hurt(3)] }] };
  const { cast, target, actor, healths, events } = defended({ parry });
  cast({ target });
  expect(healths([target, actor])).toEqual([100, 97]);
  expect(events('block')).toHaveLength(1);
  expect(events('modifierStart').map(({ modifier }) => modifier)).toEqual(['parry']);
});

test('armour comes off before a shield, which takes what it can and then breaks', () => {
  const ward = { absorb: { amount: 12 }, triggers: [{ on: 'shieldBreak', effects: [hurt(3)] }] };
  const { cast, target, actor, healths, events } = defended({ plate: stat('armor', { add: 2 }), ward });
  cast({ target });
  expect(healths([target, actor])).toEqual([100, 100]);
  cast({ target });
  expect(healths([target, actor])).toEqual([100 - (8 + 8 - 12), 97]);
  expect(events('modifierEnd')).toMatchObject([{ modifier: 'ward' }]);
});

test('the shield that ends soonest is used first', () => {
  const { cast, target, skills, run } = defended({
    lasting: { absorb: { amount: 30 } },
    brief: { duration: 0.5, absorb: { amount: 30 } },
  });
  cast({ target });
  run(1);
  expect(skills.shields.of(target)).toBe(30);
});

test('a shield refills at its rate, after a time without damage', () => {
  const absorb = { amount: 30, rechargeAfter: 0.5, rechargePerSecond: 10 };
  const { cast, target, skills, run } = defended({ barrier: { absorb } });
  cast({ target });
  run(0.8);
  expect(skills.shields.of(target)).toBeCloseTo(20 + 0.3 * 10, 9);
});
