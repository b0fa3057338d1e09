import { BLOCK_SIZE, type Clock, lowestBit, type RowSet } from '@fusillade/ecs-core';
import type { Level } from '@fusillade/level';
import type { ShotFeature } from '../feature.ts';
import type { Courses } from '../flight/courses.ts';
import { classify } from '../flight/steady.ts';
import { Batch, maySteady } from '../paths/path.ts';
import type { ShotPool } from '../shots/pool.ts';
import type { Shots } from '../shots/shots.ts';
import type { Chunk } from './chunk.ts';
import { GroundProbe } from './ground-probe.ts';

interface Needs {
  clock: Clock;
  level: Level;
  shots: Shots;
  courses: Courses;
  features: readonly ShotFeature[];
}

/** Has their paths move the shots that are not steady, a block at a time, and lists those that may meet the ground. */
export class PathMover {
  private readonly batch = new Batch(BLOCK_SIZE);
  private readonly ground: GroundProbe;
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    this.ground = new GroundProbe(parts);
  }

  move(chunk: Chunk, nearLevel: RowSet): void {
    const { batch } = this;
    const { level, shots, features } = this.parts;
    for (let block = chunk.first; block < chunk.end; block += BLOCK_SIZE) {
      if (level.terrain.exists && this.listSteady(chunk, block, true) > 0)
        this.ground.list(batch, shots.poolOf(block).path, nearLevel);
      if (this.listSteady(chunk, block, false) === 0) continue;
      const pool = shots.poolOf(block);
      const { path } = pool;
      this.moveBatch(pool);
      if (!path.collides) continue;
      this.ground.list(batch, path, nearLevel);
      for (let i = 0; i < features.length; i++) features[i].shortlist?.(batch, path, nearLevel);
    }
  }

  /** Fills the batch with a block's flying shots that are steady, or that are not. */
  private listSteady({ first, end, masks }: Chunk, block: number, isSteady: boolean): number {
    const { flying, steady } = masks.columns;
    const { shots } = this.batch;
    let count = 0;
    for (let base = block; base < block + BLOCK_SIZE && base < end; base += 32) {
      const word = (base - first) >> 5;
      for (let rest = isSteady ? steady[word] : flying[word] & ~steady[word]; rest !== 0; rest &= rest - 1)
        shots[count++] = base + lowestBit(rest);
    }
    this.batch.count = count;
    return count;
  }

  private moveBatch(pool: ShotPool): void {
    const { batch } = this;
    const { shots, courses } = this.parts;
    const { path } = pool;
    this.rememberPositions();
    for (let i = 0; path.steer && i < batch.count; i++) courses.steer(batch.shots[i], pool);
    courses.move(batch, pool);
    this.scheduleLegEnds();
    if (path.collides) this.measure();
    for (let i = 0; maySteady(path) && i < batch.count; i++) classify(shots, path, batch.shots[i]);
  }

  private rememberPositions(): void {
    const { shots, near, count } = this.batch;
    const { x, y, z } = this.parts.shots.Position;
    const { x: previousX, y: previousY, z: previousZ } = this.parts.shots.PreviousPosition;
    for (let i = 0; i < count; i++) {
      const shot = shots[i];
      previousX[shot] = x[shot];
      previousY[shot] = y[shot];
      previousZ[shot] = z[shot];
      near[i] = 0;
    }
  }

  private scheduleLegEnds(): void {
    const { shots, count } = this.batch;
    const { clock, courses } = this.parts;
    const { until } = this.parts.shots.Flight;
    const deadline = clock.tickEnd + clock.slack;
    for (let i = 0; i < count; i++) if (until[shots[i]] <= deadline) courses.scheduleLegEnd(shots[i]);
  }

  /** A curve strays from its chord by no more than an eighth of its acceleration times the time squared. */
  private measure(): void {
    const { shots, near, count } = this.batch;
    const { Projectile, Flight, Swept } = this.parts.shots;
    const { radius } = Projectile;
    const { bend } = Flight;
    const swept = Swept.radius;
    const { tickSeconds } = this.parts.clock;
    const sagPerBend = (tickSeconds * tickSeconds) / 8;
    for (let i = 0; i < count; i++) {
      const shot = shots[i];
      swept[shot] = near[i] > 0 ? Infinity : radius[shot] + bend[shot] * sagPerBend;
    }
  }
}
