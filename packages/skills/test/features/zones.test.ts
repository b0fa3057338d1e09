import { expect, test } from 'vitest';
import { hurt, near, smallWorld } from '../small-world.ts';

const zone = (more) => ({
  effects: [{ type: 'ground_zone', radius: 10, interval: 0.5, duration: 1, effects: [hurt(1)], ...more }],
});

test.each([
  [true, 96],
  [false, 98],
])('two zones with stacks: %s pulse twice each, and leave a health of %d', (stacks, left) => {
  const { skills, cast, run, addEnemy, healths } = smallWorld(zone({ stacks }));
  const enemies = [addEnemy(60), addEnemy(61)];
  for (let i = 0; i < 2; i++) cast({ at: { x: 50 } });
  run(2);
  expect([healths(enemies), skills.zones.list()]).toEqual([[left, 100], []]);
});

test('an aura follows its caster, is refreshed by another cast, and ends at death', () => {
  const { skills, actor, cast, run, strike, events } = smallWorld(zone({ type: 'aura' }));
  skills.core.bodies.Velocity.x[actor] = 10;
  for (let i = 0; i < 2; i++) {
    cast();
    run(0.7);
  }
  expect(skills.zones.list().flatMap(({ x, remaining }) => [x, remaining])).toEqual(near([14, 0.3]));
  strike(actor, 100);
  expect([events('zoneStart').length, events('zoneEnd').length]).toEqual([1, 1]);
});
