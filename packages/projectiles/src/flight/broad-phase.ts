import { BATCH_SIZE, Sample, Vector } from '@fusillade/ecs-core';
import { NEAR_BODY, NEAR_LEVEL } from '../collision/sweeper.ts';
import type { Batch } from '../paths/path.ts';
import type { ShotPool } from '../pool.ts';
import type { Projectiles } from '../projectiles.ts';

/** Ticks for which the indexes' margin stands, unless the number of shots changes greatly. */
const TUNING_PERIOD = 32;
/** A shot whose reach is more than this many times the usual one does not widen the margin for all. */
const OUTLIER = 1.5;

/**
 * Picks out the few shots of a moved batch that need an exact sweep. Its loops are the engine's hottest:
 * they have no branch that depends on the shot, since no such branch can be predicted.
 */
export class BroadPhase {
  /** By place in the batch, after `sift`: NEAR_LEVEL, NEAR_BODY, both or neither. */
  readonly reasons = new Int32Array(BATCH_SIZE + 1);
  private readonly listed = new Int32Array(BATCH_SIZE + 1);
  private readonly sample = new Sample();
  private readonly velocity = new Vector();
  private readonly tuned = { tick: 0, shots: 0 };
  private readonly projectiles: Projectiles;

  constructor(projectiles: Projectiles) {
    this.projectiles = projectiles;
  }

  /** Cuts the batch down to the shots that may touch something. */
  sift(batch: Batch, pool: ShotPool): void {
    const { level, index } = this.projectiles;
    const { path } = pool;
    const meetsGround = !path.level || pool.mayDescend || level.terrain.exists;
    const meetsLevel = meetsGround || !level.isEmpty;
    if (meetsLevel) {
      this.enclose(batch, pool);
      level.probe(batch, path);
      if (meetsGround) this.probeGround(batch, pool);
    }
    const grid = index.current();
    if (!meetsLevel && pool.reach <= index.occupancy.margin) this.shortlistSteady(batch);
    else this.shortlist(batch, pool);
    const { reasons } = this;
    const { near, count } = batch;
    this.enclose(batch, pool);
    near.fill(0, 0, count);
    grid.probe(batch);
    for (let i = 0; i < count; i++) reasons[i] |= near[i] * NEAR_BODY;
  }

  /** Fits the indexes to the reach of most shots. The rest take the slower, general look-up. */
  tune(): void {
    const { tuned, velocity } = this;
    const { flying, core, index, level, legs, Projectile, Flight } = this.projectiles;
    const { clock, bodies } = core;
    if (Math.abs(clock.tick - tuned.tick) < TUNING_PERIOD && flying.size <= 2 * tuned.shots) return;
    const { rows, values } = this.sample.pick(flying);
    for (let i = 0; i < rows.length; i++) {
      legs.now().velocity(rows[i], velocity);
      const sag = (Flight.bend[rows[i]] * clock.tickSeconds * clock.tickSeconds) / 8;
      values[i] = Projectile.radius[rows[i]] + 0.5 * velocity.length * clock.tickSeconds + sag;
      const bound = this.projectiles.poolOf(rows[i]).reach;
      if (bound <= OUTLIER * values[i]) values[i] = bound;
    }
    const usual = this.sample.sort().high;
    let reach = usual;
    for (let i = 0; i < values.length; i++) if (values[i] <= OUTLIER * usual) reach = values[i];
    if (index.margin < 1.01 * reach || index.margin > 1.3 * reach) index.margin = 1.08 * reach;
    level.setMargin(index.margin);
    index.isBusy = flying.size > 2 * bodies.rows.size;
    tuned.tick = clock.tick;
    tuned.shots = flying.size;
  }

  /** One look at the occupancy map for each shot, at the middle of its flight this tick. */
  private shortlist(batch: Batch, { isCurved }: ShotPool): void {
    const { shots, near, count } = batch;
    const { reasons } = this;
    const { core, index, Projectile, Flight } = this.projectiles;
    const { x, y } = core.entities.Position;
    const { x: previousX, y: previousY } = core.entities.PreviousPosition;
    const { radius } = Projectile;
    const { bend } = Flight;
    const { bits, shift, mask, margin } = index.occupancy;
    const halfPerLength = index.occupancy.perLength / 2;
    const sagPerBend = (core.clock.tickSeconds * core.clock.tickSeconds) / 8;
    let listed = 0;
    for (let i = 0; i < count; i++) {
      const shot = shots[i];
      const toX = x[shot];
      const toY = y[shot];
      const fromX = previousX[shot];
      const fromY = previousY[shot];
      const cell =
        (((fromX + toX) * halfPerLength) & mask) | ((((fromY + toY) * halfPerLength) & mask) << shift);
      const spare = 2 * (margin - (isCurved ? radius[shot] + bend[shot] * sagPerBend : radius[shot]));
      const outreaches = +(Math.abs(toX - fromX) > spare) | +(Math.abs(toY - fromY) > spare);
      const isFlagged = -near[i] >>> 31;
      shots[listed] = shot;
      reasons[listed] = isFlagged * (NEAR_LEVEL | NEAR_BODY);
      listed += ((bits[cell >> 5] >> cell) & 1) | outreaches | isFlagged;
    }
    batch.count = listed;
  }

  /** The same, for shots that all fit within the margin and that nothing has flagged. It reads fewer columns. */
  private shortlistSteady(batch: Batch): void {
    const { shots, count } = batch;
    const { listed } = this;
    const { core, index } = this.projectiles;
    const { x, y } = core.entities.Position;
    const { x: previousX, y: previousY } = core.entities.PreviousPosition;
    const { bits, shift, mask } = index.occupancy;
    const halfPerLength = index.occupancy.perLength / 2;
    let length = 0;
    for (let i = 0; i < count; i++) {
      const shot = shots[i];
      const column = ((previousX[shot] + x[shot]) * halfPerLength) & mask;
      const cell = column | ((((previousY[shot] + y[shot]) * halfPerLength) & mask) << shift);
      listed[length] = shot;
      length += (bits[cell >> 5] >> cell) & 1;
    }
    for (let i = 0; i < length; i++) shots[i] = listed[i];
    this.reasons.fill(0, 0, length);
    batch.count = length;
  }

  /** Puts a capsule round each shot's flight this tick. */
  private enclose(
    { shots, x: midX, y: midY, halfX, halfY, girth, reach, count }: Batch,
    { isCurved }: ShotPool,
  ): void {
    const { entities, clock } = this.projectiles.core;
    const { x, y } = entities.Position;
    const { x: previousX, y: previousY } = entities.PreviousPosition;
    const { radius } = this.projectiles.Projectile;
    const { bend } = this.projectiles.Flight;
    const sagPerBend = (clock.tickSeconds * clock.tickSeconds) / 8;
    for (let i = 0; i < count; i++) {
      const shot = shots[i];
      const across = (x[shot] - previousX[shot]) * 0.5;
      const down = (y[shot] - previousY[shot]) * 0.5;
      const width = isCurved ? radius[shot] + bend[shot] * sagPerBend : radius[shot];
      midX[i] = x[shot] - across;
      midY[i] = y[shot] - down;
      halfX[i] = across;
      halfY[i] = down;
      girth[i] = width;
      reach[i] = width + Math.sqrt(across * across + down * down);
    }
  }

  private probeGround(batch: Batch, { path }: ShotPool): void {
    const { shots, low, count } = batch;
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
    level.ground.probe(batch);
  }
}
