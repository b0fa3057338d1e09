import { expect, test } from 'vitest';
import { smallWorld, stat } from '../small-world.ts';

function withOrbs(followOwner) {
  const world = smallWorld(
    { effects: [{ type: 'fire', projectile: 'shot', count: 2, pattern: { type: 'ring' } }] },
    {
      path: { type: 'circle', orbitRadius: 10, degreesPerSecond: 90, followOwner },
      modifiers: { more: stat('projectileCount', { add: 1 }) },
    },
  );
  world.cast();
  return world;
}

test.each([
  [true, [3, 0]],
  [false, [2, 2]],
])('with followOwner: %s, a new item and then an unequip leave %j orbs', (followOwner, counts) => {
  const { skills, skill, actor, give, shots } = withOrbs(followOwner);
  give('more');
  const withItem = shots().length;
  skills.slots.unequip(actor, skill.id);
  expect([withItem, shots().length]).toEqual(counts);
});

test("an aura takes up its owner's new stats", () => {
  const { skills, cast, give } = smallWorld(
    { effects: [{ type: 'aura', radius: 10, interval: 1, effects: [] }] },
    { modifiers: { wide: stat('area', { increase: 1 }) } },
  );
  cast();
  give('wide');
  expect(skills.zones.list()).toMatchObject([{ radius: 20 }]);
});
