import { Capsule, type Occupancy, RowList, Sample, Vector } from '@fusillade/ecs-core';
import { BATCH_SIZE, type Batch } from '../paths/path.ts';
import type { ShotPool } from '../pool.ts';
import type { Projectiles } from '../projectiles.ts';
import { GroundProbe } from './ground-probe.ts';
import { shortlist } from './shortlist.ts';

/** Ticks for which the indexes' margin stands, unless the number of shots changes greatly. */
const TUNING_PERIOD = 32;
/** A shot whose reach is more than this many times the usual one does not widen the margin for all. */
const OUTLIER = 1.5;
/** Below this many shots, asking the level about each costs less than keeping a map of it. */
const FEW_SHOTS = 256;

/** Picks out the few shots of a moved batch that need an exact sweep. */
export class BroadPhase {
  /** By place in the batch, after `probe`: 1 for a shot that may meet the level. */
  readonly nearLevel = new Int32Array(BATCH_SIZE);
  /** The actors that the shots may touch. Those of the shot at place i run from `firstBody[i]` up to `firstBody[i + 1]`. */
  readonly bodies = new RowList();
  readonly firstBody = new Int32Array(BATCH_SIZE + 1);
  private readonly capsule = new Capsule();
  private readonly ground: GroundProbe;
  private readonly sample = new Sample();
  private readonly velocity = new Vector();
  private readonly tuned = { tick: 0, shots: 0 };
  private readonly projectiles: Projectiles;

  constructor(projectiles: Projectiles) {
    this.projectiles = projectiles;
    this.ground = new GroundProbe(projectiles);
  }

  /** The map of walls and tiles, if there are any. */
  get obstacles(): Occupancy | undefined {
    const { level } = this.projectiles;
    return level.hasObstacles ? level.map.current() : undefined;
  }

  /** Whether `moveAndShortlist` can stand in for a pool's `move` and for `shortlist`. */
  isSteady(pool: ShotPool): boolean {
    const { path } = pool;
    const { index } = this.projectiles;
    if (!path.collides || path.steer || this.meetsGround(pool)) return false;
    index.current();
    const { occupancy } = index;
    const margin = Math.min(occupancy.margin, (this.obstacles ?? occupancy).margin);
    return pool.reach <= margin && !occupancy.outsized.exists;
  }

  /** Cuts the batch down with the coarsest tests. */
  shortlist(batch: Batch, pool: ShotPool): void {
    const { projectiles } = this;
    if (this.meetsGround(pool)) this.ground.flag(batch, pool);
    // Liquids are on no map.
    if (pool.path.drops && projectiles.level.liquids.rows.size > 0) return;
    projectiles.index.current();
    shortlist(projectiles, batch, pool, this.obstacles);
  }

  /** Cuts a shortlist down to the shots that may touch something. */
  probe(batch: Batch, { path, isCurved, isSized, radius: usualRadius }: ShotPool): void {
    const { capsule, nearLevel, bodies, firstBody } = this;
    const { shots, near, count } = batch;
    const { core, level, index, Projectile, Flight } = this.projectiles;
    const { x, y } = core.entities.Position;
    const { x: previousX, y: previousY } = core.entities.PreviousPosition;
    const sagPerBend = (core.clock.tickSeconds * core.clock.tickSeconds) / 8;
    const asksLevel = level.hasObstacles || path.drops;
    const grid = index.current();
    let kept = 0;
    bodies.length = 0;
    for (let i = 0; i < count; i++) {
      const shot = shots[i];
      const halfX = (x[shot] - previousX[shot]) * 0.5;
      const halfY = (y[shot] - previousY[shot]) * 0.5;
      const girth =
        (isSized ? Projectile.radius[shot] : usualRadius) + (isCurved ? Flight.bend[shot] * sagPerBend : 0);
      capsule.x = x[shot] - halfX;
      capsule.y = y[shot] - halfY;
      capsule.halfX = halfX;
      capsule.halfY = halfY;
      capsule.girth = girth;
      capsule.reach = girth + Math.sqrt(halfX * halfX + halfY * halfY);
      const isNearLevel = near[i] !== 0 || (asksLevel && level.probe(capsule, path));
      if (!grid.probe(capsule, bodies) && !isNearLevel) continue;
      shots[kept] = shot;
      near[kept] = near[i];
      firstBody[kept + 1] = bodies.length;
      nearLevel[kept++] = +isNearLevel;
    }
    batch.count = kept;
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
    level.map.isBusy = flying.size > FEW_SHOTS;
    index.isBusy = flying.size > 2 * bodies.rows.size;
    tuned.tick = clock.tick;
    tuned.shots = flying.size;
  }

  private meetsGround(pool: ShotPool): boolean {
    return !pool.path.level || pool.mayDescend || this.projectiles.level.terrain.exists;
  }
}
