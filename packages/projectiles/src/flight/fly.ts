import { BLOCK_SIZE, CROWD, Prefetcher } from '@fusillade/ecs-core';
import { BATCH_SIZE, Batch } from '../paths/path.ts';
import type { ShotPool } from '../pool.ts';
import type { Projectiles } from '../projectiles.ts';
import { BroadPhase } from './broad-phase.ts';
import { moveAndShortlist } from './shortlist.ts';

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
    const { pools, flying } = this.projectiles;
    if (flying.size === 0) return;
    this.broadPhase.tune();
    for (let id = 0; id < pools.length; id++) {
      const pool = pools[id];
      if (pool.size === 0) continue;
      this.batch.count = 0;
      if (this.broadPhase.isSteady(pool)) this.flySteadily(pool);
      else this.flyPool(pool);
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
    if (pool.path.collides) projectiles.sweeper.sweep(shot);
  }

  /** A whole tick for one shot alone, which comes to the same as `flyAll` would. */
  flyAlone(shot: number): void {
    this.projectiles.homing.steerOne(shot);
    this.steer(shot, this.projectiles.poolOf(shot));
    this.flyOn(shot);
  }

  private flyPool(pool: ShotPool): void {
    const { batch } = this;
    const { flying, core } = this.projectiles;
    const keepsHeight = pool.path.level && !pool.mayDescend && pool.path.followsOwner === undefined;
    for (let block = pool.blocks.next(0); block >= 0; block = pool.blocks.next(block + 1)) {
      const before = batch.count;
      batch.count = flying.list(block * BLOCK_SIZE, (block + 1) * BLOCK_SIZE, batch.shots, before);
      if (batch.count > before) core.entities.rememberPositions(block, !keepsHeight);
      if (batch.count > BATCH_SIZE - BLOCK_SIZE) this.flyBatch(pool);
    }
    if (batch.count > 0) this.flyBatch(pool);
  }

  /** It leaves the batch empty. */
  private flyBatch(pool: ShotPool): void {
    const { batch } = this;
    const { path } = pool;
    batch.near.fill(0, 0, batch.count);
    for (let i = 0; path.steer && i < batch.count; i++) this.steer(batch.shots[i], pool);
    this.move(pool);
    if (path.collides) {
      this.broadPhase.shortlist(batch, pool);
      this.sweepBatch(pool);
    }
    batch.count = 0;
  }

  /** The same as `flyPool`, with the shortlist made as the shots move. */
  private flySteadily(pool: ShotPool): void {
    const { projectiles, batch } = this;
    const { obstacles } = this.broadPhase;
    for (let block = pool.blocks.next(0), taken = 1; block >= 0; taken++) {
      const first = projectiles.flying.next(block * BLOCK_SIZE);
      if (first >= 0 && first < (block + 1) * BLOCK_SIZE) {
        projectiles.core.entities.rememberPositions(block, false);
        moveAndShortlist(projectiles, block, batch, obstacles);
      }
      block = pool.blocks.next(block + 1);
      if (block >= 0 && taken % (BATCH_SIZE / BLOCK_SIZE) !== 0) continue;
      batch.near.fill(0, 0, batch.count);
      this.sweepBatch(pool);
      batch.count = 0;
    }
  }

  private sweepBatch(pool: ShotPool): void {
    const { batch, broadPhase } = this;
    const { sweeper } = this.projectiles;
    const { shots, near } = batch;
    const { nearLevel, bodies, firstBody } = broadPhase;
    broadPhase.probe(batch, pool);
    const isCrowded = this.projectiles.count > CROWD;
    for (let i = 0, fetched = 0; i < batch.count; i++) {
      if (isCrowded && i === fetched) fetched = this.prefetch(pool, i);
      if (near[i] > 0) sweeper.sweep(shots[i]);
      else sweeper.sweepAmong(shots[i], nearLevel[i] === 1, bodies, firstBody[i], firstBody[i + 1]);
    }
  }

  /** Fetches what the next sweeps read and the loops before them did not. Returns where in the batch it got to. */
  private prefetch(pool: ShotPool, from: number): number {
    const { batch, prefetcher } = this;
    const { Projectile, Flight } = this.projectiles;
    prefetcher.count = Math.min(batch.count - from, prefetcher.rows.length);
    for (let i = 0; i < prefetcher.count; i++) prefetcher.rows[i] = batch.shots[from + i];
    prefetcher.ints(Projectile.flags).ints(Projectile.team).floats(Flight.until);
    if (!pool.isPlain) prefetcher.floats(Flight.originZ);
    return from + prefetcher.count;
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
