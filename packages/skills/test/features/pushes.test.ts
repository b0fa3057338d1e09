import { expect, test } from 'vitest';
import { near, smallWorld } from '../small-world.ts';

const dash = { effects: [{ type: 'knockback', distance: 100, to: 'self' }] };

test('a push decays exponentially, and is complete in the end', () => {
  const { skills, cast, run, position } = smallWorld(dash);
  cast();
  run(0.1);
  expect(position()).toEqual(near([100 * (1 - Math.exp(-12 * 0.1)), 0, 0]));
  run(1);
  expect(position()).toEqual(near([100, 0, 0]));
  expect(skills.core.store.tables.get('Push').rows.size).toBe(0);
});

test('a wall cuts it short', () => {
  const { cast, run, addWall, position } = smallWorld(dash);
  addWall(40);
  cast();
  run(1);
  expect(position()[0]).toBeCloseTo(40, 3);
});

test('a pull goes towards the caster, and never past it', () => {
  const { cast, run, addEnemy, position } = smallWorld({ effects: [{ type: 'pull', distance: 30 }] });
  const enemies = [addEnemy(50), addEnemy(0, 10)];
  for (const target of enemies) cast({ target });
  run(1);
  expect(enemies.flatMap((enemy) => position(enemy))).toEqual(near([20, 0, 0, 0, 0, 0]));
});
