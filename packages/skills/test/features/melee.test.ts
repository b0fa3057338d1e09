import { expect, test } from 'vitest';
import { hurt, smallWorld } from '../small-world.ts';

const swing = (degrees) => ({ effects: [{ type: 'melee_arc', radius: 20, degrees, effects: [hurt(1)] }] });

test.each([
  [60, [99, 100, 100, 100]],
  [120, [99, 99, 100, 100]],
  [360, [99, 99, 99, 100]],
])('a swing of %d° hits those in its sector', (degrees, expected) => {
  const { cast, addEnemy, healths } = smallWorld(swing(degrees));
  const enemies = [addEnemy(10), addEnemy(10, 10), addEnemy(-10), addEnemy(21)];
  cast();
  expect(healths(enemies)).toEqual(expected);
});

test("it hits a body that only reaches over the sector's edge", () => {
  const { skills, cast, addEnemy, healths } = smallWorld(swing(180));
  const { bodies } = skills.core;
  const enemies = [addEnemy(-2, 10), addEnemy(-4, 10)];
  for (const enemy of enemies) {
    bodies.Body.radius[enemy] = 3;
    bodies.reshaped(enemy);
  }
  cast();
  expect(healths(enemies)).toEqual([99, 100]);
});
