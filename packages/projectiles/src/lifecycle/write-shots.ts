import { type Clock, groupBits, NONE, type RowList } from '@fusillade/ecs-core';
import type { Launch } from '../launch.ts';
import {
  BREAKS,
  CLEARS_TALL,
  EXPIRES_LANDED,
  FLOATS,
  PASSES_WALLS,
  SHARES_VICTIMS,
  SPARES_OWNER,
} from '../shots/components.ts';
import type { ShotPool } from '../shots/pool.ts';
import type { Shots } from '../shots/shots.ts';
import type { LaunchQueue } from './launch-queue.ts';

/** Writes every column of some new shots, one for each row of the queue. They share the rest of `launch`. */
export function writeShots(
  { Projectile, Flight, Arc, Swept, Position, PreviousPosition }: Shots,
  { rows, length }: RowList,
  { columns: queued }: LaunchQueue,
  pool: ShotPool,
  launch: Launch,
  { now }: Clock,
): void {
  const { level, team, owner } = launch;
  const { id } = pool.definition;
  const flags = flagsOf(pool, launch);
  const radius = launch.size < 0 ? launch.radius : launch.size * Math.SQRT1_2;
  const expiresAt = now + launch.lifetime;
  for (let i = 0; i < length; i++) {
    const shot = rows[i];
    Projectile.id[shot] = id;
    Projectile.level[shot] = level;
    Projectile.flags[shot] = flags | (queued.falls[i] * EXPIRES_LANDED);
    Projectile.team[shot] = team;
    Projectile.owner[shot] = owner;
    Projectile.radius[shot] = Swept.radius[shot] = radius;
    Projectile.expiresAt[shot] = expiresAt;
    // Adding 0 takes the sign off a zero, which a steady shot's shorter sum would treat differently.
    Flight.originX[shot] = Position.x[shot] = PreviousPosition.x[shot] = queued.originX[i] + 0;
    Flight.originY[shot] = Position.y[shot] = PreviousPosition.y[shot] = queued.originY[i] + 0;
    Flight.originZ[shot] = Position.z[shot] = PreviousPosition.z[shot] = queued.originZ[i] + 0;
    Flight.headingX[shot] = queued.headingX[i];
    Flight.headingY[shot] = queued.headingY[i];
    Flight.headingZ[shot] = queued.headingZ[i];
    Flight.speed[shot] = Flight.acceleration[shot] = Flight.bend[shot] = 0;
    Flight.since[shot] = now;
    Flight.until[shot] = Infinity;
    Arc.height[shot] = Arc.previousHeight[shot] = 0;
  }
}

/** Does for all the new shots what the `start` of a path with a `steadySpeed` would. */
export function startSteady(
  { Projectile: { expiresAt }, Flight: { speed, until } }: Shots,
  { rows, length }: RowList,
  { columns: queued }: LaunchQueue,
  { speedScale }: Launch,
  ownSpeed: number,
): void {
  for (let i = 0; i < length; i++) {
    const shot = rows[i];
    speed[shot] = (queued.speed[i] < 0 ? ownSpeed : queued.speed[i]) * speedScale;
    until[shot] = expiresAt[shot];
  }
}

function flagsOf(pool: ShotPool, launch: Launch): number {
  const settings = pool.settings(launch.level);
  return (
    groupBits(settings.hits) |
    (settings.hits === 'others' ? SPARES_OWNER : 0) |
    (settings.passesWalls ? PASSES_WALLS : 0) |
    (settings.clearsTall ? CLEARS_TALL : 0) |
    (settings.floats ? FLOATS : 0) |
    (launch.breaks ? BREAKS : 0) |
    (launch.victims === NONE ? 0 : SHARES_VICTIMS)
  );
}
