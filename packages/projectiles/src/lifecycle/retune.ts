import type { Launch } from '../launch.ts';
import type { Projectiles } from '../projectiles.ts';

/** Gives a shot that follows its owner the level, size and speed of a fresh launch, where it is. */
export function retune(projectiles: Projectiles, shot: number, launch: Launch): void {
  const { Projectile, legs, flyer } = projectiles;
  const pool = projectiles.poolOf(shot);
  if (!projectiles.flying.has(shot)) return;
  Projectile.level[shot] = launch.level;
  if (launch.size < 0) Projectile.radius[shot] = launch.radius;
  pool.path.retune?.(shot, launch, pool.pathSettings(launch.level), pool.context);
  legs.limit(shot);
  pool.notice(shot);
  legs.now().place(shot);
  flyer.flyOn(shot);
}
