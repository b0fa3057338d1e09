import { expect, test } from 'vitest';
import { smallWorld } from '../small-world.ts';

test('between ticks the caster arrives at once, and its push ends', () => {
  const { cast, run, position } = smallWorld({
    effects: [{ type: 'knockback', distance: 10, to: 'self' }, { type: 'teleport' }],
  });
  cast({ at: { x: 50, y: 20 } });
  expect(position()).toEqual([50, 20, 0]);
  run(1);
  expect(position()).toEqual([50, 20, 0]);
});

test('it backs off until its body is clear of a wall', () => {
  const { skills, actor, cast, addWall, position } = smallWorld({ effects: [{ type: 'teleport' }] });
  skills.core.bodies.Body.radius[actor] = 5;
  addWall(52);
  cast({ at: { x: 50 } });
  expect(position()[0]).toBeCloseTo(47, 3);
});
