import { expect, test } from 'vitest';
import { hurt, smallWorld } from './small-world.ts';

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
