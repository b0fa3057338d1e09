import { CLEARS_TALL, PASSES_WALLS } from '../components.ts';
import type { Projectiles } from '../projectiles.ts';
import type { Sweep } from './sweep.ts';

/** Gives a sweep a shot's size, and its ways with obstacles. */
export function shapeSweep(projectiles: Projectiles, shot: number, sweep: Sweep): Sweep {
  const { Projectile, Flight, boxes, level } = projectiles;
  const { path, mayDescend, isSized, radius } = projectiles.poolOf(shot);
  const flags = Projectile.flags[shot];
  const isBox = boxes.rows.has(shot);
  sweep.radius = sweep.halfHeight = isBox ? 0 : isSized ? Projectile.radius[shot] : radius;
  sweep.halfSize = isBox ? boxes.columns.halfSize[shot] : 0;
  sweep.team = Projectile.team[shot];
  sweep.clearsTall = (flags & CLEARS_TALL) !== 0;
  sweep.passesWalls = (flags & PASSES_WALLS) !== 0;
  sweep.isLevel = path.level && !(mayDescend && Flight.headingZ[shot] !== 0);
  // A level shot never comes down on flat ground, at whatever height a game flies it.
  sweep.meetsGround = !sweep.isLevel || level.terrain.exists;
  return sweep;
}
