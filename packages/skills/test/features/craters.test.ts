import { expect, test } from 'vitest';
import { near, smallWorld } from '../small-world.ts';

test('a crater lowers the terrain, and whoever stands there', () => {
  const { skills, cast, addEnemy, position, events } = smallWorld({
    effects: [{ type: 'crater', radius: 15, depth: 4 }],
  });
  const layout = { x: 0, y: 0, columns: 11, rows: 1, spacing: 10, bedrock: -100 };
  skills.level.terrain.set(layout, Array(11).fill(0));
  const enemies = [addEnemy(50), addEnemy(80)];
  cast({ at: { x: 50 } });
  expect(enemies.flatMap((enemy) => position(enemy))).toEqual(near([50, 0, -4, 80, 0, 0]));
  expect(events('displace')).toMatchObject([{ kind: 'settle', dz: -4 }]);
});

test('with no terrain it does nothing', () => {
  const { cast, events } = smallWorld({ effects: [{ type: 'crater', radius: 15 }] });
  expect([cast(), events('crater')]).toEqual([undefined, []]);
});
