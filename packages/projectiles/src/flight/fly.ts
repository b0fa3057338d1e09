import { BLOCK_SIZE } from '@fusillade/ecs-core';
import { NEAR_BODY, NEAR_LEVEL } from '../collision/sweeper.ts';
import { Batch } from '../paths/path.ts';
import type { ShotPool } from '../pool.ts';
import type { Projectiles } from '../projectiles.ts';
import { BroadPhase } from './broad-phase.ts';

/** Moves every shot to the end of the tick, a block at a time, and sweeps the few that pass near something. */
export class Flyer {
  private readonly batch = new Batch();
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
      for (let block = pool.blocks.next(0); block >= 0; block = pool.blocks.next(block + 1)) {
        batch.count = flying.list(block * BLOCK_SIZE, (block + 1) * BLOCK_SIZE, batch.shots, 0);
        if (batch.count > 0) this.flyBatch(pool, block);
      }
    }
  }

  /** Flies one shot from now, after a spawn or a turn in mid-tick. Its earlier contacts lapse. */
  flyOn(shot: number): void {
    const { projectiles, batch } = this;
    if (!projectiles.core.clock.ticking) return;
    projectiles.contacts.cancel(shot);
    batch.shots[0] = shot;
    batch.count = 1;
    this.move(projectiles.poolOf(shot));
    projectiles.sweeper.sweep(shot, NEAR_LEVEL | NEAR_BODY);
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

  private flyBatch(pool: ShotPool, block: number): void {
    const { projectiles, batch, broadPhase } = this;
    const { shots } = batch;
    const { path, context } = pool;
    const keepsHeight = path.level && !pool.mayDescend && path.followsOwner === undefined;
    projectiles.core.entities.rememberPositions(block, !keepsHeight);
    batch.near.fill(0, 0, batch.count);
    for (let i = 0; path.steer && i < batch.count; i++) {
      path.steer(shots[i], context);
      projectiles.legs.limit(shots[i]);
    }
    this.move(pool);
    broadPhase.sift(batch, pool);
    const { reasons } = broadPhase;
    for (let i = 0; i < batch.count; i++) {
      if (reasons[i] !== 0) projectiles.sweeper.sweep(shots[i], reasons[i]);
      else projectiles.contacts.scheduleLegEnd(shots[i]);
    }
  }

  private move({ path, context }: ShotPool): void {
    const { batch } = this;
    if (path.move) path.move(batch, context);
    else for (let i = 0; i < batch.count; i++) this.projectiles.legs.placeAtTickEnd(batch.shots[i]);
  }
}
