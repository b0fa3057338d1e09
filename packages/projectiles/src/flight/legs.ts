import { type Clock, type Points, Vector } from '@fusillade/ecs-core';
import type { FlightColumns } from '../components.ts';
import { Pose, type Turn } from '../paths/path.ts';
import { isZero } from '../pool.ts';
import type { Projectiles } from '../projectiles.ts';

/** Seconds either side of a moment, for estimating a velocity. */
const INSTANT = 1e-6;

/** Turns a path's offsets into places in the world, and begins new legs. */
export class Legs {
  /** The moment that `locate` and `velocity` answer for. */
  time = 0;
  speed = 0;
  private readonly pose = new Pose();
  private readonly point = new Vector();
  private readonly earlier = new Vector();
  private readonly projectiles: Projectiles;
  private readonly Flight: FlightColumns;
  private readonly Position: Points;
  private readonly clock: Clock;

  constructor(projectiles: Projectiles) {
    this.projectiles = projectiles;
    this.Flight = projectiles.Flight;
    this.Position = projectiles.Position;
    this.clock = projectiles.core.clock;
  }

  now(): this {
    this.time = this.clock.now;
    return this;
  }

  locate(shot: number, into: Vector): void {
    const { Flight } = this;
    const { path, context, isPlain } = this.projectiles.poolOf(shot);
    if (isPlain) {
      const forward = Flight.speed[shot] * (this.time - Flight.since[shot]);
      into.x = Flight.originX[shot] + Flight.headingX[shot] * forward;
      into.y = Flight.originY[shot] + Flight.headingY[shot] * forward;
      into.z = 0;
      return;
    }
    path.locate(shot, this.resetPose(shot), context);
    into.x = Flight.originX[shot];
    into.y = Flight.originY[shot];
    into.z = Flight.originZ[shot];
    this.project(shot, into);
  }

  velocity(shot: number, into: Vector): void {
    const { path, context } = this.projectiles.poolOf(shot);
    if (this.projectiles.rests.rows.has(shot)) {
      into.clear();
      return;
    }
    if (path.velocity) {
      path.velocity(shot, this.resetPose(shot), context);
      this.project(shot, into.clear());
      return;
    }
    const { time, earlier } = this;
    const start = Math.max(this.Flight.since[shot], time - INSTANT);
    this.time = start;
    this.locate(shot, earlier);
    this.time = time + INSTANT;
    this.locate(shot, into);
    into.x = (into.x - earlier.x) / (this.time - start);
    into.y = (into.y - earlier.y) / (this.time - start);
    into.z = (into.z - earlier.z) / (this.time - start);
    this.time = time;
  }

  /** The level unit direction in which the shot travels, or last travelled. It also sets `speed`. */
  course(shot: number, into: Vector): void {
    this.velocity(shot, into);
    this.speed = into.length;
    if (into.level(into)) return;
    this.readHeading(shot, into);
    if (!into.level(into)) into.clear().x = 1;
  }

  /** Sets `projectiles.turn` to the shot's present course and speed. */
  keepCourse(shot: number): Turn {
    const { turn } = this.projectiles;
    this.now().velocity(shot, turn.heading);
    turn.speed = turn.heading.length;
    turn.scale = 1;
    turn.normal.clear();
    if (!turn.heading.normalize()) this.readHeading(shot, turn.heading);
    return turn;
  }

  /** Sets the shot's `Position` for `time`. */
  place(shot: number): void {
    this.locate(shot, this.point);
    this.point.write(this.Position, shot);
  }

  placeAtTickEnd(shot: number): void {
    this.time = this.clock.tickEnd;
    this.place(shot);
  }

  /** Begins a leg now, at the shot's `Position`, with the speed that it has reached. */
  begin(shot: number): void {
    const { Flight, Position, clock } = this;
    Flight.speed[shot] += Flight.acceleration[shot] * (clock.now - Flight.since[shot]);
    Flight.since[shot] = clock.now;
    Flight.originX[shot] = Position.x[shot];
    Flight.originY[shot] = Position.y[shot];
    Flight.originZ[shot] = Position.z[shot];
  }

  /** Begins a leg on a new course. */
  turn(shot: number, turn: Turn): void {
    const { Flight } = this;
    const { path, context } = this.projectiles.poolOf(shot);
    this.begin(shot);
    this.setHeading(shot, turn.heading);
    Flight.speed[shot] *= turn.scale;
    Flight.acceleration[shot] *= turn.scale;
    path.restart?.(shot, turn, context);
    this.limit(shot);
    this.projectiles.poolOf(shot).notice(shot);
  }

  /** After a path has had its say: no leg outlasts the shot. */
  limit(shot: number): void {
    const { until } = this.Flight;
    const { expiresAt } = this.projectiles.Projectile;
    if (!(until[shot] <= expiresAt[shot])) until[shot] = expiresAt[shot];
  }

  readHeading(shot: number, into: Vector): void {
    into.x = this.Flight.headingX[shot];
    into.y = this.Flight.headingY[shot];
    into.z = this.Flight.headingZ[shot];
  }

  setHeading(shot: number, heading: Vector): void {
    this.Flight.headingX[shot] = heading.x;
    this.Flight.headingY[shot] = heading.y;
    this.Flight.headingZ[shot] = heading.z;
    if (!isZero(heading.z)) this.projectiles.poolOf(shot).notice(shot);
  }

  private resetPose(shot: number): Pose {
    const { pose } = this;
    pose.age = this.time - this.Flight.since[shot];
    pose.forward = pose.side = pose.up = 0;
    return pose;
  }

  /** Adds the pose, turned into the world's axes, to `point`. */
  private project(shot: number, point: Vector): void {
    const { forward, side, up } = this.pose;
    const { headingX, headingY, headingZ } = this.Flight;
    point.x = point.x + headingX[shot] * forward - headingY[shot] * side;
    point.y = point.y + headingY[shot] * forward + headingX[shot] * side;
    point.z = point.z + (this.projectiles.poolOf(shot).mayDescend ? headingZ[shot] * forward : 0) + up;
  }
}
