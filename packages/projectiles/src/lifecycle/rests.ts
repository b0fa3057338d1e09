import {
  Alarm,
  Bounds,
  floats,
  type Grid,
  ints,
  RowList,
  RowSet,
  type Sample,
  StillIndex,
  type StillThings,
} from '@fusillade/ecs-core';
import type { Contact } from '../collision/contacts.ts';
import { redirect } from '../collision/resolve.ts';
import { shapeSweep } from '../collision/shape.ts';
import { LIQUID } from '../collision/sweep.ts';
import { SUBMERGED } from '../components.ts';
import type { Projectiles } from '../projectiles.ts';
import { despawn } from './despawn.ts';

/** Of its coordinates: how far into its support a resting shot feels. */
const FEELER = 1e-8;

/** Shots that are stuck or floating. They are out of the flight loop, and nothing visits them each tick. */
export class Rests implements StillThings {
  readonly table;
  readonly rows: RowSet;
  private readonly index = new StillIndex(this);
  /** Those whose `PreviousPosition` has yet to catch up. */
  private readonly newcomers = new RowSet();
  private readonly alarm: Alarm;
  private readonly bounds = new Bounds();
  private readonly candidates = new RowList();
  private readonly projectiles: Projectiles;

  constructor(projectiles: Projectiles) {
    this.projectiles = projectiles;
    this.table = projectiles.feature('Rest', {
      endsAt: floats(),
      /** Seconds of its lifetime, for when it falls. */
      flightLeft: floats(),
      isFloating: ints(),
      /** Out of its support. */
      normalX: floats(),
      normalY: floats(),
      normalZ: floats(),
    });
    this.rows = this.table.rows;
    projectiles.core.store.afterRestore(() => {
      this.index.invalidate();
      this.newcomers.setRuns(this.rows.toRuns());
    });
    const timed = { rows: this.rows, dueAt: () => this.table.columns.endsAt };
    this.alarm = new Alarm(projectiles.core, timed, (shot) => despawn(projectiles, shot, 'expired'));
  }

  /** Stops a shot at its `Position`, heading as it was. A stuck one has its own timer, and a floating one its lifetime. */
  lay({ shot, normal, surface }: Contact): void {
    const { table, projectiles } = this;
    const { Projectile, legs, turn, core } = projectiles;
    if (projectiles.rehearsal.isRunning) {
      projectiles.rehearsal.note(shot);
      projectiles.rehearsal.finish(shot, surface === LIQUID ? 'floating' : 'stuck');
      return;
    }
    projectiles.legs.keepCourse(shot);
    legs.setHeading(shot, turn.heading);
    projectiles.flying.delete(shot);
    projectiles.homing.table.remove(shot);
    table.put(shot);
    const { columns } = table;
    columns.isFloating[shot] = Number(surface === LIQUID);
    columns.flightLeft[shot] = Math.max(0, Projectile.expiresAt[shot] - core.clock.now);
    columns.endsAt[shot] =
      surface === LIQUID
        ? Projectile.expiresAt[shot]
        : core.clock.now + projectiles.settingsOf(shot).stuckSeconds;
    columns.normalX[shot] = normal.x;
    columns.normalY[shot] = normal.y;
    columns.normalZ[shot] = normal.z;
    this.newcomers.add(shot);
    this.index.added(shot);
    this.alarm.schedule(shot);
  }

  isStuck(shot: number): boolean {
    return this.rows.has(shot) && this.table.columns.isFloating[shot] === 0;
  }

  /** At the start of a tick. */
  scheduleAll(): void {
    const { newcomers, rows } = this;
    const { core, point, Position } = this.projectiles;
    for (let shot = newcomers.next(0); shot >= 0; shot = newcomers.next(shot + 1)) {
      if (rows.has(shot)) point.read(Position, shot).write(core.entities.PreviousPosition, shot);
    }
    newcomers.clear();
    this.alarm.scheduleAll();
  }

  /** Fills `into` with the resting shots in some bounds, or with none given, all of them. */
  gather(bounds: Bounds | undefined, into: RowSet): void {
    const { candidates, rows } = this;
    if (rows.size === 0) return;
    if (!bounds) {
      for (const shot of rows) into.add(shot);
      return;
    }
    candidates.length = 0;
    this.index.current().gather(bounds, candidates);
    for (let i = 0; i < candidates.length; i++) {
      const shot = candidates.rows[i];
      if (rows.has(shot) && this.isWithin(shot, bounds)) into.add(shot);
    }
  }

  /** Whether what it rests on is still there. */
  isSupported(shot: number): boolean {
    const { projectiles } = this;
    const { level } = projectiles;
    const { isFloating, normalX, normalY, normalZ } = this.table.columns;
    const sweep = shapeSweep(projectiles, shot, level.sweep.reset());
    const { x, y, z } = sweep.start.read(projectiles.Position, shot);
    const depth = FEELER * (1 + Math.abs(x) + Math.abs(y) + Math.abs(z));
    sweep.end.x = x - normalX[shot] * depth;
    sweep.end.y = y - normalY[shot] * depth;
    sweep.end.z = z - normalZ[shot] * depth;
    sweep.meetsGround = true;
    sweep.isLevel = level.liquids.isLeaving = false;
    if (isFloating[shot] === 0) return level.meets(sweep);
    if (!level.liquids.meets(sweep)) return false;
    // One that a deeper liquid has covered must rise again.
    sweep.start.z = sweep.end.z = z + depth;
    return !level.liquids.meets(sweep);
  }

  /** Lets a shot fall from rest. One that knows no gravity ends instead. */
  drop(shot: number): void {
    const { projectiles } = this;
    const { Projectile, Flight, turn, core } = projectiles;
    if (!projectiles.poolOf(shot).path.drops) {
      despawn(projectiles, shot, 'expired');
      return;
    }
    const { isFloating, flightLeft } = this.table.columns;
    if (isFloating[shot] === 0) Projectile.expiresAt[shot] = core.clock.now + flightLeft[shot];
    else Projectile.flags[shot] &= ~SUBMERGED;
    this.table.remove(shot);
    projectiles.flying.add(shot);
    projectiles.legs.readHeading(shot, turn.heading);
    turn.speed = turn.scale = 0;
    Flight.until[shot] = Infinity;
    redirect(projectiles, shot);
  }

  tune(index: StillIndex, sample: Sample): void {
    const { x, y } = this.projectiles.Position;
    const { radius } = this.projectiles.Projectile;
    const spread = Math.max(sample.of(x).spread, sample.of(y).spread);
    index.cellSize = Math.max(4 * sample.of(radius).median, (4 * spread) / Math.sqrt(this.rows.size)) || 1;
  }

  insert(shot: number, grid: Grid): void {
    grid.insert(shot, this.enclose(shot));
  }

  /** The index also lists a row where its earlier shots rested, and no outcome may depend on that. */
  private isWithin(shot: number, bounds: Bounds): boolean {
    const { x, y, radius } = this.enclose(shot);
    const gapX = Math.max(0, Math.abs(x - bounds.x) - bounds.halfWidth);
    const gapY = Math.max(0, Math.abs(y - bounds.y) - bounds.halfDepth);
    const reach = radius + bounds.radius;
    return gapX * gapX + gapY * gapY <= reach * reach;
  }

  private enclose(shot: number): Bounds {
    const { bounds } = this;
    const { Position, Projectile } = this.projectiles;
    bounds.x = Position.x[shot];
    bounds.y = Position.y[shot];
    bounds.radius = Projectile.radius[shot] + FEELER * (1 + Math.abs(bounds.x) + Math.abs(bounds.y));
    return bounds;
  }
}
