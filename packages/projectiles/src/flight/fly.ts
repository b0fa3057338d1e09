import { BATCH_SIZE, BLOCK_SIZE, CROWD, Prefetcher } from '@fusillade/ecs-core';
import { NEAR_BODY, NEAR_LEVEL } from '../collision/sweeper.ts';
import { Batch } from '../paths/path.ts';
import type { ShotPool } from '../pool.ts';
import type { Projectiles } from '../projectiles.ts';
import { BroadPhase } from './broad-phase.ts';

/** Moves every shot to the end of the tick, a batch at a time, and sweeps the few that pass near something. */
export class Flyer {
  private readonly batch = new Batch();
  private readonly prefetcher = new Prefetcher();
  private readonly broadPhase: BroadPhase;
  private readonly projectiles: Projectiles;

  constructor(projectiles: Projectiles) {
    this.projectiles = projectiles;
    this.broadPhase = new BroadPhase(projectiles);
  }

  flyAll(): void {
    const { projectiles, batch } = this;
    const { pools, flying } = projectiles;
    if (flying.size === 0) return;
    this.broadPhase.tune();
    for (let id = 0; id < pools.length; id++) {
      const pool = pools[id];
      if (pool.size === 0) continue;
      const keepsHeight = pool.path.level && !pool.mayDescend && pool.path.followsOwner === undefined;
      batch.count = 0;
      for (let block = pool.blocks.next(0); block >= 0; block = pool.blocks.next(block + 1)) {
        const before = batch.count;
        batch.count = flying.list(block * BLOCK_SIZE, (block + 1) * BLOCK_SIZE, batch.shots, before);
        if (batch.count > before) projectiles.core.entities.rememberPositions(block, !keepsHeight);
        if (batch.count > BATCH_SIZE - BLOCK_SIZE) this.flyBatch(pool);
      }
      if (batch.count > 0) this.flyBatch(pool);
    }
  }

  /** Flies one shot from now, after a spawn or a turn in mid-tick. Its earlier contacts lapse. */
  flyOn(shot: number): void {
    const { projectiles, batch } = this;
    projectiles.contacts.legEnds.schedule(shot);
    if (!projectiles.core.clock.ticking) return;
    projectiles.contacts.cancel(shot);
    batch.shots[0] = shot;
    batch.count = 1;
    const pool = projectiles.poolOf(shot);
    this.move(pool);
    if (pool.path.collides) projectiles.sweeper.sweep(shot, NEAR_LEVEL | NEAR_BODY);
  }

  /** A whole tick for one shot alone, which comes to the same as `flyAll` would. */
  flyAlone(shot: number): void {
    this.projectiles.homing.steerOne(shot);
    this.steer(shot, this.projectiles.poolOf(shot));
    this.flyOn(shot);
  }

  /** It leaves the batch empty. */
  private flyBatch(pool: ShotPool): void {
    const { projectiles, batch, broadPhase } = this;
    const { shots } = batch;
    const { path } = pool;
    batch.near.fill(0, 0, batch.count);
    for (let i = 0; path.steer && i < batch.count; i++) {
      this.steer(shots[i], pool);
    }
    this.move(pool);
    if (path.collides) broadPhase.sift(batch, pool);
    else batch.count = 0;
    const { reasons } = broadPhase;
    for (let i = 0, fetched = 0; i < batch.count; i++) {
      if (i === fetched && pool.size > CROWD) fetched = this.prefetch(pool, i);
      if (reasons[i] !== 0) projectiles.sweeper.sweep(shots[i], reasons[i]);
    }
    batch.count = 0;
  }

  /** Fetches what the next sweeps read and the loops before them did not. Returns where in the batch it got to. */
  private prefetch(pool: ShotPool, from: number): number {
    const { batch, prefetcher } = this;
    const { reasons } = this.broadPhase;
    const { Projectile, Flight } = this.projectiles;
    const { rows } = prefetcher;
    let next = from;
    let count = 0;
    for (; next < batch.count && count < rows.length; next++) {
      rows[count] = batch.shots[next];
      count += -reasons[next] >>> 31;
    }
    prefetcher.count = count;
    prefetcher.ints(Projectile.flags).ints(Projectile.team);
    if (!pool.isPlain) prefetcher.floats(Flight.originZ);
    return next;
  }

  private steer(shot: number, pool: ShotPool): void {
    pool.path.steer?.(shot, pool.context);
    this.projectiles.legs.limit(shot);
    this.projectiles.contacts.legEnds.schedule(shot);
    pool.notice(shot);
  }

  private move({ path, context }: ShotPool): void {
    const { batch } = this;
    if (path.move) path.move(batch, context);
    else for (let i = 0; i < batch.count; i++) this.projectiles.legs.placeAtTickEnd(batch.shots[i]);
  }
}
