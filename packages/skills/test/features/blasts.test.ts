import { expect, test } from 'vitest';
import { hurt, smallWorld, stat } from '../small-world.ts';

const blast = (more) => ({ effects: [{ type: 'aoe_finish', radius: 20, effects: [hurt(40)], ...more }] });

test('its damage falls in a straight line to edgeScale', () => {
  const { cast, addEnemy, healths } = smallWorld(blast({ edgeScale: 0.5 }));
  const enemies = [50, 60, 70, 71].map((x) => addEnemy(x));
  cast({ at: { x: 50 } });
  expect(healths(enemies)).toEqual([60, 70, 80, 100]);
});

test('the area stat scales its radius', () => {
  const { cast, give, events } = smallWorld(blast(), {
    modifiers: { wide: stat('area', { increase: 0.5 }) },
  });
  give('wide');
  cast({ at: { x: 50 } });
  expect(events('blast')).toMatchObject([{ x: 50, radius: 30 }]);
});

test.each([
  [false, 0],
  [true, 1],
])('with airburst: %s, a shot that expires sets off %d', (airburst, count) => {
  const { skills, place, settle, events } = smallWorld(blast({ airburst }), {
    onDespawn: [{ skill: 'only' }],
  });
  skills.projectiles.despawns.add(place(50), 'expired');
  settle();
  expect(events('blast')).toHaveLength(count);
});
