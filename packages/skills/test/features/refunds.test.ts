import { expect, test } from 'vitest';
import { smallWorld } from '../small-world.ts';

test.each([
  [{}, 0.6],
  [{ skill: 'only' }, 0.6],
  [{ tags: ['ice'] }, 1],
])('a refund of 0.4 s for %j makes a cooldown of 1 s last %d', (which, seconds) => {
  const { cast, run } = smallWorld({ cooldown: 1, effects: [{ type: 'refund', seconds: 0.4, ...which }] });
  cast();
  run(seconds - 0.1);
  expect(cast()).toBe('cooldown');
  run(0.1);
  expect(cast()).toBeUndefined();
});
