import { expect, test } from 'vitest';
import { hurt, smallWorld, stat } from './small-world.ts';

test("an effect's `if` is read as it runs, so it sees what the effects before it did", () => {
  const { cast, addEnemy, strike, healths } = smallWorld({
    effects: [hurt(10), hurt(20, { if: { 'target.health': { below: 50 } } })],
  });
  const enemies = [40, 41].map((wound) => {
    const target = addEnemy(10);
    strike(target, wound);
    cast({ target });
    return target;
  });
  expect(healths(enemies)).toEqual([50, 29]);
});

test('an amount adds its factor times each reading to its base', () => {
  const amount = { base: 1, per: { 'self.missingHealth': 0.5, 'target.health': 0.25 } };
  const { cast, addEnemy, strike, actor, health } = smallWorld({ effects: [hurt(amount)] });
  const target = addEnemy(10);
  strike(actor, 10);
  cast({ target });
  expect(health(target)).toBe(100 - (1 + 5 + 25));
});

const WOUNDED = { 'self.health': { below: 50 } };

test("a modifier's `if` follows damage at once, and a change of speed at the next tick", () => {
  const { core, cast, addEnemy, give, strike, run, actor, events } = smallWorld(
    { effects: [hurt(1)] },
    { modifiers: { rage: { if: { ...WOUNDED, 'self.speed': false }, ...stat('damage', { multiply: 3 }) } } },
  );
  const target = addEnemy(10);
  give('rage');
  cast({ target });
  strike(actor, 60);
  cast({ target });
  core.bodies.Velocity.x[actor] = 1;
  run(0.1);
  cast({ target });
  expect(events('damage').map(({ amount }) => amount)).toEqual([1, 60, 3, 1]);
});

test('an immunity whose `if` comes to hold sheds the ailments that are there', () => {
  const { give, strike, actor, events } = smallWorld(
    { effects: [] },
    { modifiers: { grit: { if: WOUNDED, immuneTo: ['cold'] }, chill: { tags: ['cold'] } } },
  );
  for (const name of ['grit', 'chill']) give(name);
  strike(actor, 40);
  expect(events('modifierEnd')).toEqual([]);
  strike(actor, 20);
  expect(events('modifierEnd')).toMatchObject([{ modifier: 'chill', reason: 'removed' }]);
});

test('a stat line reads its caster as the shot leaves, and the target as it lands', () => {
  const line = { add: { per: { 'self.missingHealth': 1, 'target.missingHealth': 0.5 } } };
  const { skills, place, addEnemy, give, strike, actor, events } = smallWorld(
    { effects: [] },
    { onHit: [hurt(1)], modifiers: { spite: stat('damage', line) } },
  );
  const target = addEnemy(10);
  give('spite');
  strike(actor, 4);
  const shot = place(0);
  strike(actor, 30);
  strike(target, 20);
  skills.hitEffects.hit(shot, target);
  expect(events('damage').at(-1).amount).toBe(1 + 4 + 20 * 0.5);
});
