import { type Clock, Vector } from '@fusillade/ecs-core';
import { Pose, type Turn } from '../paths/path.ts';
import type { Shots } from '../shots/shots.ts';
import { addOffset, beginLeg, limitLeg, readHeading, readOrigin, setHeading } from './leg.ts';

/** Seconds either side of a moment, for estimating a velocity. */
const INSTANT = 1e-6;

/** A time, in a reusable record. V8 allocates for a bare float that crosses a call. */
export class Moment {
  time = 0;
}

/** Asks a shot's path where it is and how it moves, and begins new legs. */
export class Legs {
  private readonly pose = new Pose();
  private readonly moment = new Moment();
  private readonly nearby = new Moment();
  private readonly point = new Vector();
  private readonly earlier = new Vector();
  private readonly shots: Shots;
  private readonly clock: Clock;

  constructor(shots: Shots, clock: Clock) {
    this.shots = shots;
    this.clock = clock;
  }

  locate(shot: number, moment: Moment, into: Vector): void {
    const { path, context, alike } = this.shots.poolOf(shot);
    const { Flight } = context;
    if (!this.shots.steady.has(shot)) {
      path.locate(shot, this.resetPose(shot, moment), context);
      addOffset(Flight, shot, this.pose, readOrigin(Flight, shot, into));
      return;
    }
    // It is `steadyCoordinate`, whose numbers V8 would box in a fight where this branch is rare.
    const forward = Flight.speed[shot] * (moment.time - Flight.since[shot]);
    into.x = Flight.originX[shot] + Flight.headingX[shot] * forward;
    into.y = Flight.originY[shot] + Flight.headingY[shot] * forward;
    into.z = Flight.originZ[alike.standIn(shot)];
  }

  velocity(shot: number, moment: Moment, into: Vector): void {
    const { path, context } = this.shots.poolOf(shot);
    if (this.shots.resting.has(shot)) into.clear();
    else if (!path.velocity) this.estimateVelocity(shot, moment, into);
    else {
      path.velocity(shot, this.resetPose(shot, moment), context);
      addOffset(context.Flight, shot, this.pose, into.clear());
    }
  }

  locateNow(shot: number, into: Vector): void {
    this.moment.time = this.clock.now;
    this.locate(shot, this.moment, into);
  }

  velocityNow(shot: number, into: Vector): void {
    this.moment.time = this.clock.now;
    this.velocity(shot, this.moment, into);
  }

  /** The horizontal unit direction in which the shot travels, or last travelled, and its speed. */
  course(shot: number, into: { readonly heading: Vector; speed: number }): void {
    const { heading } = into;
    this.velocityNow(shot, heading);
    const { x, y, z } = heading;
    into.speed = Math.sqrt(x * x + y * y + z * z);
    if (heading.setHorizontal(heading)) return;
    readHeading(this.shots.Flight, shot, heading);
    if (!heading.setHorizontal(heading)) heading.clear().x = 1;
  }

  /** Sets a turn that would keep the shot's present course and speed. */
  keepCourse(shot: number, turn: Turn): Turn {
    this.velocityNow(shot, turn.heading);
    turn.speed = turn.heading.length;
    turn.scale = 1;
    turn.normal.clear();
    if (!turn.heading.normalize()) readHeading(this.shots.Flight, shot, turn.heading);
    return turn;
  }

  /** Sets the shot's `Position`. */
  place(shot: number, moment: Moment): void {
    const { point } = this;
    const { Position, steady } = this.shots;
    this.locate(shot, moment, point);
    Position.x[shot] = point.x;
    Position.y[shot] = point.y;
    if (!steady.has(shot)) Position.z[shot] = point.z;
  }

  placeNow(shot: number): void {
    this.moment.time = this.clock.now;
    this.place(shot, this.moment);
  }

  placeAtTickEnd(shot: number): void {
    this.moment.time = this.clock.tickEnd;
    this.place(shot, this.moment);
  }

  /** Begins a leg on a new course, at the shot's `Position`. */
  turn(shot: number, turn: Turn): void {
    const { path, context } = this.shots.poolOf(shot);
    const { Flight } = context;
    this.shots.unsettle(shot);
    beginLeg(context, shot);
    setHeading(Flight, shot, turn.heading);
    Flight.speed[shot] *= turn.scale;
    Flight.acceleration[shot] *= turn.scale;
    path.restart?.(shot, turn, context);
    limitLeg(context, shot);
  }

  private estimateVelocity(shot: number, { time }: Moment, into: Vector): void {
    const { nearby, earlier } = this;
    const start = Math.max(this.shots.Flight.since[shot], time - INSTANT);
    nearby.time = start;
    this.locate(shot, nearby, earlier);
    nearby.time = time + INSTANT;
    this.locate(shot, nearby, into);
    into.x = (into.x - earlier.x) / (nearby.time - start);
    into.y = (into.y - earlier.y) / (nearby.time - start);
    into.z = (into.z - earlier.z) / (nearby.time - start);
  }

  private resetPose(shot: number, { time }: Moment): Pose {
    const { pose } = this;
    pose.age = time - this.shots.Flight.since[shot];
    pose.forward = pose.side = pose.up = 0;
    return pose;
  }
}
