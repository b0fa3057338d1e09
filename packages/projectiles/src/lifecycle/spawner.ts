import { type Core, RowList, Vector } from '@fusillade/ecs-core';
import type { Level } from '@fusillade/level';
import type { SweepShaper } from '../collision/sweep-shaper.ts';
import type { ShotFeature } from '../feature.ts';
import type { Courses } from '../flight/courses.ts';
import { limitLeg, readHeading, readOrigin } from '../flight/leg.ts';
import type { Legs } from '../flight/legs.ts';
import { classify } from '../flight/steady.ts';
import type { Launch } from '../launch.ts';
import { Turn } from '../paths/path.ts';
import { EXPIRES_AT_WALL } from '../shots/flags.ts';
import type { ShotPool } from '../shots/pool.ts';
import type { Shots } from '../shots/shots.ts';
import { LaunchQueue, type MovingShots } from './launch-queue.ts';
import { ShotWriter } from './shot-writer.ts';

/** Few enough shots that their columns are still in the cache when their paths start them. */
const BATCH = 128;

interface Needs {
  core: Pick<Core, 'clock' | 'entities' | 'overflow' | 'store'>;
  level: Level;
  shots: Shots;
  legs: Legs;
  shaper: SweepShaper;
  courses: Courses;
  features: readonly ShotFeature[];
}

/** Makes shots. The launches of a volley are queued, and then made together. */
export class Spawner {
  private readonly queue = new LaunchQueue();
  private readonly made = new RowList();
  private readonly point = new Vector();
  private readonly halt = new Turn();
  private readonly writer: ShotWriter;
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    this.writer = new ShotWriter(parts.shots, parts.core.clock);
    parts.core.store.afterRestore(() => this.queue.clear());
  }

  /** How many more shots fit under the limit, counting those in the queue. */
  get room(): number {
    return this.parts.shots.room - this.queue.count;
  }

  /** Queues a planned launch. At the limit it counts a refusal instead. */
  add(launch: Launch): void {
    if (this.room < 1) this.parts.core.overflow.refused.maxProjectiles++;
    else this.queue.push(launch);
  }

  /** Queues, from `from` up to `to`, as many of some shots as need no planning and fit. Returns how far it got. */
  addMoving(pool: ShotPool, level: number, shots: MovingShots, from: number, to: number): number {
    const { path } = pool;
    const isPlanned = this.parts.level.terrain.exists || path.hasGravity || path.plan !== undefined;
    if (isPlanned || pool.steadySpeed(level) === undefined) return from;
    const most = Math.max(0, Math.min(BATCH - this.queue.count, this.room));
    return this.queue.pushMoving(shots, from, Math.min(to, from + most));
  }

  /** Whether `flush` is due. Shots share nothing if their path's `plan` may change anything in a launch. */
  isFull({ path }: ShotPool): boolean {
    return this.queue.count >= BATCH || (path.plan !== undefined && !path.plansAimOnly);
  }

  /** Makes the queued shots, which share the rest of `launch`. The list lasts until the next call. */
  flush(pool: ShotPool, launch: Launch): RowList {
    const { queue, made } = this;
    const { core, shots, features } = this.parts;
    made.length = 0;
    if (queue.count === 0) return made;
    core.entities.claimMany(pool, queue.count, made);
    shots.flying.addAll(made);
    const speed = queue.hasFalling ? undefined : pool.steadySpeed(launch.level);
    const areAlike = speed !== undefined && this.writer.writeSteady(made, queue, pool, launch, speed);
    if (speed === undefined) this.startPaths(pool, launch);
    queue.clear();
    for (let i = 0; i < features.length; i++) features[i].launched?.(made, launch);
    this.setOff(pool, launch, areAlike);
    return made;
  }

  /** A new shot in the same state as another. The caller announces it, and gives it a course. */
  clone(parent: number): number {
    const { core, shots } = this.parts;
    const { family, optionalTables } = shots;
    const pool = shots.poolOf(parent);
    const shot = core.entities.claim(pool);
    shots.flying.add(shot);
    shots.unsettle(shot);
    for (let i = 0; i < family.components.length; i++) family.components[i].copy(parent, shot);
    for (let i = 0; i < optionalTables.length; i++) optionalTables[i].copy(parent, shot);
    pool.state?.copy(parent, shot);
    this.point.read(shots.Position, parent).write(shots.Position, shot);
    this.point.write(shots.PreviousPosition, shot);
    return shot;
  }

  private startPaths(pool: ShotPool, launch: Launch): void {
    const { rows, length } = this.made;
    const { path, context, state } = pool;
    const settings = pool.pathSettings(launch.level);
    this.writer.write(this.made, this.queue, pool, launch);
    // One shot's `start` may read the others, so none is left with an earlier shot's state.
    for (let i = 0; state && i < length; i++) state.put(rows[i]);
    for (let i = 0; i < length; i++) {
      this.queue.read(i, launch);
      path.start(rows[i], launch, settings, context);
      limitLeg(context, rows[i]);
    }
  }

  private setOff(pool: ShotPool, launch: Launch, areAlike: boolean): void {
    const { rows, length } = this.made;
    const { core, shots, courses } = this.parts;
    const { path } = pool;
    for (let i = 0; launch.size >= 0 && i < length; i++) {
      shots.boxes.put(rows[i]);
      shots.boxes.columns.halfSize[rows[i]] = launch.size / 2;
    }
    shots.tallies.start(this.made, launch, pool.settings(launch.level));
    for (let i = 0; !path.isStraight && i < length; i++) this.placeOnCurve(rows[i]);
    if (shots.channels.spawn.wanted) shots.events.spawnAll(this.made, areAlike);
    if (core.clock.ticking) for (let i = 0; i < length; i++) courses.flyOn(rows[i]);
    else if (!areAlike) for (let i = 0; i < length; i++) classify(shots, path, rows[i]);
  }

  private placeOnCurve(shot: number): void {
    const { point } = this;
    const { legs, shots } = this.parts;
    const { Position, PreviousPosition } = shots;
    legs.placeNow(shot);
    if (Position.x[shot] !== PreviousPosition.x[shot] || Position.y[shot] !== PreviousPosition.y[shot])
      this.stopBehindWall(shot);
    point.read(Position, shot).write(PreviousPosition, shot);
  }

  /** A shot that starts away from its origin, as an orb does, ends at a wall that lies between. */
  private stopBehindWall(shot: number): void {
    const { point, halt } = this;
    const { core, level, shots, shaper, legs } = this.parts;
    const { Projectile, Flight, Position } = shots;
    const sweep = shaper.shape(shot, level.sweep.reset());
    sweep.radius = 0;
    readOrigin(Flight, shot, sweep.start);
    sweep.end.read(Position, shot);
    if (!level.meets(sweep)) return;
    sweep.contactPoint(point);
    point.write(Position, shot);
    Projectile.flags[shot] |= EXPIRES_AT_WALL;
    Projectile.expiresAt[shot] = core.clock.now;
    readHeading(Flight, shot, halt.heading);
    halt.speed = halt.scale = 0;
    legs.turn(shot, halt);
  }
}
