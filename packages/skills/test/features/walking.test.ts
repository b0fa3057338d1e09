import { expect, test } from 'vitest';
import { near, smallWorld } from '../small-world.ts';

test("an actor walks by its definition's move, or by a modifier's while that lasts", () => {
  const { addDefined, give, run, position } = smallWorld(
    { effects: [] },
    {
      actors: { wolf: { radius: 1, speed: 10, move: { type: 'chase' } } },
      modifiers: { fear: { duration: 0.5, move: { type: 'flee' } } },
    },
  );
  const wolf = addDefined('wolf', 50);
  run(1);
  expect(position(wolf)).toEqual(near([40, 0, 0]));
  give('fear', wolf);
  run(0.5);
  expect(position(wolf)).toEqual(near([45, 0, 0]));
  run(0.5);
  expect(position(wolf)).toEqual(near([40, 0, 0]));
});
