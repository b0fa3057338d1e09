import { expect } from 'vitest';
import { arena } from '../arena.ts';

/** An arena whose one projectile, `shot`, flies straight at 600 a second unless `fields` says otherwise. */
export function range(fields = {}, { speed = 600, content = {}, ...options } = {}) {
  const shot = { path: { type: 'direction', speed }, ...fields };
  const scene = arena({ ...content, projectiles: { shot, ...content.projectiles } }, options);
  return {
    ...scene,
    victims: () => scene.seen('hit').map((hit) => hit.target),
    /** An endless wall across the x axis. */
    wallAt: (x, wall) => scene.combat.addWall({ x1: x, y1: -1e4, x2: x, y2: 1e4, ...wall }),
  };
}

/** For `toMatchObject`: the same fields, with numbers allowed their rounding error. */
export const about = (fields, digits = 7) =>
  Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [
      name,
      typeof value === 'number' ? expect.closeTo(value, digits) : value,
    ]),
  );

export const damage = (amount) => [{ type: 'damage', amount }];

export const bearing = ({ vx, vy }) => (Math.atan2(vy, vx) * 180) / Math.PI;
