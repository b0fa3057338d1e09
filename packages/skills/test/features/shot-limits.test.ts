import { expect, test } from 'vitest';
import { smallWorld } from '../small-world.ts';

test('at maxLive the oldest shot makes room', () => {
  const { cast, events, shots } = smallWorld({ effects: [{ type: 'fire', projectile: 'shot', maxLive: 2 }] });
  for (let i = 0; i < 4; i++) cast();
  const handlesOf = (name) => events(name).map(({ projectile }) => projectile);
  expect(handlesOf('despawn')).toEqual(handlesOf('spawn').slice(0, 2));
  expect(shots()).toHaveLength(2);
});
