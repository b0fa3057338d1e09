import { expect, test } from 'vitest';
import { hurt, smallWorld } from '../small-world.ts';

const chain = (jumps) => ({
  effects: [{ type: 'chain_lightning', range: 15, jumps, falloff: 0.5, effects: [hurt(16)] }],
});

test.each([
  [1, [84, 92, 100, 100]],
  [9, [84, 92, 96, 100]],
])('with %d jumps, a bolt goes on to the nearest in range that it has not struck', (jumps, expected) => {
  const { cast, addEnemy, healths } = smallWorld(chain(jumps));
  const enemies = [50, 60, 75, 91].map((x) => addEnemy(x));
  cast({ target: enemies[0] });
  expect(healths(enemies)).toEqual(expected);
});
