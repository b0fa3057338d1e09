import { expect, test } from 'vitest';
import { Aim } from '../../src/index.ts';
import { near, smallWorld } from '../small-world.ts';

test("a preview flies a skill's shots, and leaves no trace", () => {
  const { skills, skill, actor, addWall, shots, events, cast } = smallWorld(
    { cooldown: 5, effects: [{ type: 'fire', projectile: 'shot' }] },
    { path: { type: 'direction', speed: 100 } },
  );
  addWall(35);
  const [{ end, reason }] = skills.previews.flySkill(actor, skill, 1, new Aim(), 1);
  expect([reason, end.x, end.time]).toEqual(['wall', ...near([35, 0.35])]);
  expect([shots(), events('spawn'), skills.casts.table.rows.size]).toEqual([[], [], 0]);
  expect(cast()).toBeUndefined();
});
