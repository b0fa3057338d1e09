import { expect, test } from 'vitest';
import { hurt, smallWorld } from '../small-world.ts';

test('a pickup within reach flies to its collector and acts on it, and any other expires', () => {
  const { skills, actor, cast, run, health } = smallWorld(
    { effects: [{ type: 'drop', pickup: 'thorn' }] },
    { pickups: { thorn: { radius: 1, lifetime: 1, flightTime: 0.3, effects: [hurt(5)] } } },
  );
  skills.collectors.set(actor, 10);
  for (const x of [10, 12]) cast({ at: { x } });
  run(0.2);
  expect([health(), skills.loot.rows.size]).toEqual([100, 2]);
  run(0.3);
  expect([health(), skills.loot.rows.size]).toEqual([95, 1]);
  run(1);
  expect([health(), skills.loot.rows.size]).toEqual([95, 0]);
});
