import { BLOCK_SIZE, type Clock, type RowSet } from '@fusillade/ecs-core';
import type { Level } from '@fusillade/level';
import type { ShotFeature } from '../feature.ts';
import type { Courses } from '../flight/courses.ts';
import { classify } from '../flight/steady.ts';
import { Batch, maySteady, type PathKind } from '../paths/path.ts';
import type { ShotPool } from '../shots/pool.ts';
import type { Shots } from '../shots/shots.ts';
import type { Chunk } from './chunk.ts';
import { GroundProbe } from './ground-probe.ts';
import type { Kernels } from './kernels.ts';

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

  move(chunk: Chunk, kernels: Kernels, nearLevel: RowSet): void {
    const { batch } = this;
    const { level, shots } = this.parts;
    const { unmoved } = chunk.masks.columns;
    for (let block = chunk.first; block < chunk.end; block += BLOCK_SIZE) {
      if (level.terrain.exists && chunk.listSteady(block, batch) > 0)
        this.ground.list(batch, shots.poolOf(block).path, nearLevel);
      if (!chunk.hasAny(unmoved, block)) continue;
      const pool = shots.poolOf(block);
      if (kernels.hasTwin(pool.path)) this.moveByTwin(chunk, block, kernels, nearLevel);
      // A twin leaves its unusual shots to the path's own code.
      if (chunk.list(unmoved, block, batch) === 0) continue;
      this.rememberPositions(batch);
      this.steer(pool);
      this.moveBatch(batch, pool);
      if (pool.path.collides) this.examine(pool.path, nearLevel);
    }
  }

  private moveByTwin(chunk: Chunk, block: number, kernels: Kernels, nearLevel: RowSet): void {
    const { batch } = this;
    const { level, shots, courses } = this.parts;
    const { moved, sloping } = chunk.masks.columns;
    const { path } = shots.poolOf(block);
    const ends = kernels.moveByPath(path, block);
    for (let i = 0; i < ends; i++) courses.scheduleLegEnd(chunk.picked.columns.shot[i]);
    const keepsHeight = path.isHorizontal && !level.terrain.exists && !maySteady(path);
    if (path.collides && chunk.list(keepsHeight ? sloping : moved, block, batch) > 0)
      this.examine(path, nearLevel);
  }

  /** Finds which of the moved batch have become steady, and which may meet the ground or a liquid. */
  private examine(path: PathKind, nearLevel: RowSet): void {
    const { batch } = this;
    const { shots, features } = this.parts;
    for (let i = 0; maySteady(path) && i < batch.count; i++) classify(shots, path, batch.shots[i]);
    this.ground.list(batch, path, nearLevel);
    for (let i = 0; i < features.length; i++) features[i].shortlist?.(batch, path, nearLevel);
  }

  private steer(pool: ShotPool): void {
    const { shots, count } = this.batch;
    for (let i = 0; pool.path.steer && i < count; i++) this.parts.courses.steer(shots[i], pool);
  }

  private moveBatch(batch: Batch, pool: ShotPool): void {
    this.parts.courses.move(batch, pool);
    this.scheduleLegEnds(batch);
    if (pool.path.collides) this.measure(batch);
  }

  private rememberPositions({ shots, near, count }: Batch): void {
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

  private scheduleLegEnds({ shots, count }: Batch): void {
    const { clock, courses } = this.parts;
    const { until } = this.parts.shots.Flight;
    const deadline = clock.tickEnd + clock.slack;
    for (let i = 0; i < count; i++) if (until[shots[i]] <= deadline) courses.scheduleLegEnd(shots[i]);
  }

  /** A curve strays from its chord by no more than an eighth of its acceleration times the time squared. */
  private measure({ shots, near, count }: Batch): void {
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
