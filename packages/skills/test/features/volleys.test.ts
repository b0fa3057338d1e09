import { expect, test } from 'vitest';
import { near, STUN, smallWorld, stat } from '../small-world.ts';

const fire = (more) => ({ effects: [{ type: 'fire', projectile: 'shot', ...more }] });

test('projectileCount adds to a volley, and doubleShotChance doubles the total', () => {
  const modifiers = {
    more: stat('projectileCount', { add: 1 }),
    twice: stat('doubleShotChance', { add: 1 }),
  };
  const { cast, give, shots } = smallWorld(fire({ count: 2 }), { modifiers });
  give('more');
  give('twice');
  cast();
  expect(shots()).toHaveLength(6);
});

test('a volley that does not fit under maxProjectiles is refused whole', () => {
  const { cast, shots } = smallWorld(fire({ count: 6 }));
  expect([cast(), cast(), shots().length]).toEqual([undefined, 'overflow', 6]);
});

test('the muzzle turns with the aim, and does not reach through a wall', () => {
  const { cast, addWall, events } = smallWorld(fire({ muzzle: { forward: 10, up: 3 } }));
  addWall(4);
  cast({ direction: { y: 1 } });
  cast({ direction: { x: 1 } });
  expect(events('spawn').flatMap(({ x, y, z }) => [x, y, z])).toEqual(near([0, 10, 3, 4, 0, 3]));
});

test('a burst leaves one shot at a time, until a stun', () => {
  const { cast, run, give, events } = smallWorld(
    fire({ count: 5, pattern: { type: 'burst', interval: 0.15 } }),
    {
      modifiers: { stun: STUN },
    },
  );
  cast();
  run(0.4);
  give('stun');
  run(1);
  expect(events('spawn').map(({ time }) => time)).toEqual(near([0, 0.15, 0.3]));
});
