import { expect, test } from 'vitest';
import { hurt, smallWorld, stat } from './small-world.ts';

test("the stages apply the caster's stats, a critical, and then the target's", () => {
  const modifiers = {
    might: stat('damage', { add: 2, increase: 0.5 }),
    frailty: stat('damageTaken', { increase: 0.25 }),
  };
  const { cast, addEnemy, give, events } = smallWorld(
    { effects: [hurt(10, { critChance: 1 })] },
    { modifiers },
  );
  const target = addEnemy(10);
  give('might');
  give('frailty', target);
  cast({ target });
  expect(events('damage')).toMatchObject([{ amount: (10 + 2) * 1.5 * 2 * 1.25, critical: true }]);
});

test('life steal counts the health lost, and not the overkill', () => {
  const { cast, addEnemy, strike, health, actor } = smallWorld({ effects: [hurt(500, { lifeSteal: 0.25 })] });
  strike(actor, 60);
  cast({ target: addEnemy(10) });
  expect(health()).toBe(40 + 25);
});

test('an actor is killed once, and takes no more damage', () => {
  const { addEnemy, strike, events, health } = smallWorld({ effects: [] });
  const target = addEnemy(10);
  for (let i = 0; i < 3; i++) strike(target, 60);
  expect([health(target), events('damage').length, events('kill').length]).toEqual([0, 2, 1]);
});

test('a hit makes an actor invulnerable for its time', () => {
  const { skills, actor, strike, run, health } = smallWorld({ effects: [] });
  skills.vitals.Guard.afterHit[actor] = 0.2;
  for (let i = 0; i < 4; i++) {
    strike(actor, 1);
    run(0.1);
  }
  expect(health()).toBe(98);
});

test('healing stops at the maximum, and does not raise the dead', () => {
  const { cast, addAlly, strike, healths, events } = smallWorld({ effects: [{ type: 'heal', amount: 30 }] });
  const allies = [10, 50, 100].map((wound) => {
    const target = addAlly(10);
    strike(target, wound);
    cast({ target });
    return target;
  });
  expect(healths(allies)).toEqual([100, 80, 0]);
  expect(events('heal').map(({ amount }) => amount)).toEqual([10, 30]);
});
