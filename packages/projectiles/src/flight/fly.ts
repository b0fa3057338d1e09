import { BLOCK_SIZE, Sample, TIME_SLACK, Vector } from '@fusillade/ecs-core';
import { Batch, type PathKind } from '../paths/path.ts';
import type { ShotPool } from '../pool.ts';
import type { Projectiles } from '../projectiles.ts';

/** Ticks for which the indexes' margin stands, unless the number of shots changes greatly. */
const TUNING_PERIOD = 32;

/**
 * Moves every shot to the end of the tick, a block at a time, and sweeps the few that pass near
 * something. The loops are short and apart so that each stays in cache and free of branches.
 */
export class Flyer {
  private readonly batch = new Batch();
  private readonly sample = new Sample();
  private readonly velocity = new Vector();
  private readonly tuned = { tick: 0, shots: 0 };
  private readonly projectiles: Projectiles;

  constructor(projectiles: Projectiles) {
    this.projectiles = projectiles;
  }

  flyAll(): void {
    const { projectiles, batch } = this;
    const { pools, flying } = projectiles;
    if (flying.size === 0) return;
    if (this.isOutOfTune()) this.tune();
    for (let id = 0; id < pools.length; id++) {
      const pool = pools[id];
      if (pool.size === 0) continue;
      for (let block = pool.blocks.next(0); block >= 0; block = pool.blocks.next(block + 1)) {
        batch.count = flying.list(block * BLOCK_SIZE, (block + 1) * BLOCK_SIZE, batch.shots, 0);
        if (batch.count > 0) this.flyBatch(pool);
      }
    }
  }

  /** Flies one shot from now, after a spawn or a turn in mid-tick. Its earlier contacts lapse. */
  flyOn(shot: number): void {
    const { projectiles, batch } = this;
    projectiles.contacts.cancel(shot);
    if (!projectiles.core.clock.ticking) return;
    batch.shots[0] = shot;
    batch.count = 1;
    this.move(projectiles.poolOf(shot));
    projectiles.sweeper.sweep(shot);
  }

  /** A whole tick for one shot alone, which comes to the same as `flyAll` would. */
  flyAlone(shot: number): void {
    const { projectiles } = this;
    const { path, context } = projectiles.poolOf(shot);
    projectiles.homing.steerOne(shot);
    path.steer?.(shot, context);
    projectiles.legs.limit(shot);
    this.flyOn(shot);
  }

  private flyBatch(pool: ShotPool): void {
    const { projectiles, batch } = this;
    const { shots, near, count } = batch;
    const { path, context } = pool;
    this.rememberPositions();
    for (let i = 0; path.steer && i < count; i++) {
      path.steer(shots[i], context);
      projectiles.legs.limit(shots[i]);
    }
    this.move(pool);
    this.encloseSweeps();
    if (path.collides) {
      projectiles.index.current().probe(batch);
      projectiles.level.probe(batch, path);
      if (!path.level || pool.mayDescend || projectiles.level.terrain.exists) this.probeGround(path);
    }
    for (let i = 0; i < count; i++) if (near[i] !== 0) projectiles.sweeper.sweep(shots[i]);
  }

  private move({ path, context }: ShotPool): void {
    const { batch } = this;
    if (path.move) path.move(batch, context);
    else for (let i = 0; i < batch.count; i++) this.projectiles.legs.placeAtTickEnd(batch.shots[i]);
  }

  private rememberPositions(): void {
    const { shots, near, count } = this.batch;
    const { Position, PreviousPosition } = this.projectiles.core.entities;
    const { x, y, z } = Position;
    const { x: previousX, y: previousY, z: previousZ } = PreviousPosition;
    for (let i = 0; i < count; i++) {
      const shot = shots[i];
      previousX[shot] = x[shot];
      previousY[shot] = y[shot];
      previousZ[shot] = z[shot];
      near[i] = 0;
    }
  }

  /** Puts a disc round each shot's flight this tick, and flags those whose leg ends in it. */
  private encloseSweeps(): void {
    const { shots, x: midX, y: midY, reach, near, count } = this.batch;
    const { entities, clock } = this.projectiles.core;
    const { x, y } = entities.Position;
    const { x: previousX, y: previousY } = entities.PreviousPosition;
    const { radius } = this.projectiles.Projectile;
    const { bend, until } = this.projectiles.Flight;
    const sagPerBend = (clock.tickSeconds * clock.tickSeconds) / 8;
    const deadline = clock.tickEnd + TIME_SLACK;
    for (let i = 0; i < count; i++) {
      const shot = shots[i];
      const halfX = (x[shot] - previousX[shot]) * 0.5;
      const halfY = (y[shot] - previousY[shot]) * 0.5;
      midX[i] = x[shot] - halfX;
      midY[i] = y[shot] - halfY;
      reach[i] = radius[shot] + Math.sqrt(halfX * halfX + halfY * halfY) + bend[shot] * sagPerBend;
      near[i] |= +(until[shot] <= deadline);
    }
  }

  private probeGround(path: PathKind): void {
    const { shots, low, count } = this.batch;
    const { core, Flight, level } = this.projectiles;
    const { z } = core.entities.Position;
    const { z: previousZ } = core.entities.PreviousPosition;
    const { bend, headingZ } = Flight;
    const sagPerBend = (core.clock.tickSeconds * core.clock.tickSeconds) / 8;
    const isLevel = path.level;
    for (let i = 0; i < count; i++) {
      const shot = shots[i];
      const sag = isLevel && headingZ[shot] === 0 ? 0 : bend[shot] * sagPerBend;
      // A little under the lower end, so that a shot that only just comes down is swept.
      low[i] = (z[shot] + previousZ[shot]) * 0.5 - Math.abs(z[shot] - previousZ[shot]) * 0.75 - sag;
    }
    level.ground.probe(this.batch);
  }

  private isOutOfTune(): boolean {
    const { tuned } = this;
    const { flying, core } = this.projectiles;
    return Math.abs(core.clock.tick - tuned.tick) >= TUNING_PERIOD || flying.size > 2 * tuned.shots;
  }

  /** Fits the indexes to the reach of most shots. The rest take the slower, general look-up. */
  private tune(): void {
    const { flying, core, index, level, legs, Projectile } = this.projectiles;
    const { clock, bodies } = core;
    const sample = this.sample.pick(flying);
    const { velocity } = this;
    for (let i = 0; i < sample.rows.length; i++) {
      legs.now().velocity(sample.rows[i], velocity);
      sample.values[i] = Projectile.radius[sample.rows[i]] + 0.5 * velocity.length * clock.tickSeconds;
    }
    const reach = sample.sort().high;
    if (index.margin < 1.05 * reach || index.margin > 2 * reach) index.margin = 1.25 * reach;
    level.setMargin(index.margin);
    // Finer cells cost more to fill and send fewer shots on to the exact test.
    const shotsPerActor = flying.size / bodies.rows.size;
    index.fineness = shotsPerActor < 8 ? 1 : shotsPerActor < 64 ? 2 : 3;
    this.tuned.tick = clock.tick;
    this.tuned.shots = flying.size;
  }
}
