import { expect, test } from 'vitest';
import { smallWorld } from '../small-world.ts';

test.each([
  [{ type: 'knockback', distance: 30, to: 'self' }, 30],
  [{ type: 'teleport' }, 50],
])('a driven actor is told of %j, and left where it is', (effect, dx) => {
  const { skills, actor, cast, run, position, events } = smallWorld({ effects: [effect] });
  skills.core.bodies.Body.driven[actor] = 1;
  cast({ at: { x: 50 } });
  run(1);
  expect(events('displace')).toMatchObject([{ kind: effect.type, x: 0, dx, dy: 0 }]);
  expect(position()).toEqual([0, 0, 0]);
});
