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
} from '../shots/flags.ts';
import type { ShotPool } from '../shots/pool.ts';
import type { Shots } from '../shots/shots.ts';
import type { LaunchQueue } from './launch-queue.ts';

/** Writes every column of the new shots of one volley, one for each row of the queue. */
export class ShotWriter {
  /** What they share, besides the rest of the launch. */
  private flags = 0;
  private radius = 0;
  private readonly shots: Shots;
  private readonly clock: Clock;

  constructor(shots: Shots, clock: Clock) {
    this.shots = shots;
    this.clock = clock;
  }

  /** Leaves each with no speed, for its path to `start`. */
  write(made: RowList, queue: LaunchQueue, pool: ShotPool, launch: Launch): void {
    this.share(pool, launch);
    this.writeOwn(made, queue, launch, -1);
    for (let i = 0; i < made.length; i++) {
      this.writeShared(made.rows[i], queue, i, pool, launch);
      this.shots.unsettle(made.rows[i]);
    }
  }

  /** For a path with a `steadySpeed`, which then needs no `start`. True if the shots are all in the pool's `alike` rows. */
  writeSteady(made: RowList, queue: LaunchQueue, pool: ShotPool, launch: Launch, ownSpeed: number): boolean {
    const { rows: alike } = pool.alike;
    const { originZ, headingZ } = queue.columns;
    const { speed } = this.shots.Flight;
    this.share(pool, launch);
    const { example } = pool.alike;
    const isShared = example >= 0 && this.isShared(example, launch);
    if (example >= 0 && !isShared) pool.alike.clear();
    const z = isShared ? this.shots.Flight.originZ[example] : originZ[0];
    this.writeOwn(made, queue, launch, ownSpeed);
    let areAlike = true;
    let topSpeed = isShared ? pool.alike.topSpeed : 0;
    for (let i = 0; i < made.length; i++) {
      const shot = made.rows[i];
      topSpeed = Math.max(topSpeed, speed[shot]);
      const isAlike = originZ[i] === z && Object.is(headingZ[i], 0);
      if (isAlike && alike.has(shot)) continue;
      this.writeShared(shot, queue, i, pool, launch);
      if (isAlike) this.shots.makeAlike(shot);
      else this.shots.unsettle(shot);
      areAlike &&= isAlike;
    }
    pool.alike.topSpeed = topSpeed;
    return areAlike;
  }

  private share(pool: ShotPool, launch: Launch): void {
    this.flags = flagsOf(pool, launch);
    this.radius = launch.size < 0 ? launch.radius : launch.size * Math.SQRT1_2;
  }

  private isShared(row: number, { level, team, owner }: Launch): boolean {
    const { Projectile } = this.shots;
    return (
      Projectile.level[row] === level &&
      Projectile.flags[row] === this.flags &&
      Projectile.team[row] === team &&
      Projectile.owner[row] === owner &&
      Object.is(Projectile.radius[row], this.radius)
    );
  }

  /** `ownSpeed` is the path's steady one, or negative. */
  private writeOwn(
    { rows, length }: RowList,
    { columns: queued }: LaunchQueue,
    launch: Launch,
    ownSpeed: number,
  ): void {
    const { Projectile, Flight, Position, PreviousPosition } = this.shots;
    const { now } = this.clock;
    const expiresAt = now + launch.lifetime;
    const isSteady = ownSpeed >= 0;
    const until = isSteady ? expiresAt : Infinity;
    const scale = isSteady ? launch.speedScale : 0;
    const usualSpeed = Math.max(0, ownSpeed);
    for (let i = 0; i < length; i++) {
      const shot = rows[i];
      // Adding 0 takes the sign off a zero, which a steady shot's shorter sum would treat differently.
      Flight.originX[shot] = Position.x[shot] = PreviousPosition.x[shot] = queued.originX[i] + 0;
      Flight.originY[shot] = Position.y[shot] = PreviousPosition.y[shot] = queued.originY[i] + 0;
      Flight.headingX[shot] = queued.headingX[i];
      Flight.headingY[shot] = queued.headingY[i];
      Flight.speed[shot] = (queued.speed[i] < 0 ? usualSpeed : queued.speed[i]) * scale;
      Flight.since[shot] = now;
      Flight.until[shot] = until;
      Projectile.expiresAt[shot] = expiresAt;
    }
  }

  private writeShared(
    shot: number,
    { columns: queued }: LaunchQueue,
    i: number,
    pool: ShotPool,
    launch: Launch,
  ): void {
    const { Projectile, Flight, Arc, Swept, Position, PreviousPosition } = this.shots;
    Projectile.id[shot] = pool.definition.id;
    Projectile.level[shot] = launch.level;
    Projectile.flags[shot] = this.flags | (queued.falls[i] * EXPIRES_LANDED);
    Projectile.team[shot] = launch.team;
    Projectile.owner[shot] = launch.owner;
    Projectile.radius[shot] = Swept.radius[shot] = this.radius;
    Flight.originZ[shot] = Position.z[shot] = PreviousPosition.z[shot] = queued.originZ[i] + 0;
    Flight.headingZ[shot] = queued.headingZ[i];
    Flight.acceleration[shot] = Flight.bend[shot] = Arc.height[shot] = Arc.previousHeight[shot] = 0;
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
