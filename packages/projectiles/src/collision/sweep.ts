import { type Bounds, NONE, TOUCH_SLACK, Vector } from '@fusillade/ecs-core';

/** A reusable upright cylinder that moves in a straight line, and what it first met. */
export class Sweep {
  readonly start = new Vector();
  readonly end = new Vector();
  /** The times at `start` and `end`, against which an actor's own motion is counted. */
  from = 0;
  to = 0;
  radius = 0;
  halfHeight = 0;
  /** Above 0, the line stands for a curve that strays this far, and the only question is whether it might touch. */
  padding = 0;
  /** It passes the walls of this team and its allies. */
  team = NONE;
  clearsTall = false;

  /** How far along, from 0 to 1, the first contact is. */
  fraction = 0;
  /** For an obstacle: the unit vector out of it, and the handle of the wall, if it is one. */
  readonly normal = new Vector();
  wall = NONE;

  /** Starts again as a point of no team. The caller sets `start` and `end`. */
  reset(): this {
    this.radius = this.halfHeight = this.padding = 0;
    this.team = NONE;
    this.clearsTall = false;
    return this;
  }

  /** The rounding error to allow in its coordinates. */
  get slack(): number {
    const { start, end } = this;
    const size = Math.abs(start.x) + Math.abs(start.y) + Math.abs(start.z) + this.radius;
    return TOUCH_SLACK * (size + Math.abs(end.x) + Math.abs(end.y) + Math.abs(end.z));
  }

  /** The centre at `fraction`. */
  contactPoint(into: Vector): void {
    const { start, end, fraction } = this;
    into.x = start.x + (end.x - start.x) * fraction;
    into.y = start.y + (end.y - start.y) * fraction;
    into.z = start.z + (end.z - start.z) * fraction;
  }

  enclose(bounds: Bounds): Bounds {
    const { start, end } = this;
    bounds.x = (start.x + end.x) * 0.5;
    bounds.y = (start.y + end.y) * 0.5;
    bounds.halfWidth = Math.abs(end.x - start.x) * 0.5;
    bounds.halfDepth = Math.abs(end.y - start.y) * 0.5;
    bounds.radius = this.radius + this.padding + this.slack;
    return bounds;
  }
}

/** Something that a sweep can meet. */
export interface Solid {
  /** If true, `sweep.fraction` says where. */
  meets(sweep: Sweep): boolean;
}
