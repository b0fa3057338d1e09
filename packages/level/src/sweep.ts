import { type Bodies, type Bounds, NONE, TOUCH_SLACK, Vector } from '@fusillade/ecs-core';

/** What a sweep has met, other than an actor. */
export const WALL = 0;
export const GROUND = 1;
export const LIQUID = 2;

/** A reusable upright cylinder that moves in a straight line, and what it first met. */
export class Sweep {
  readonly start = new Vector();
  readonly end = new Vector();
  /** The times at `start` and `end`, which give a moving actor's position. */
  from = 0;
  to = 0;
  radius = 0;
  halfHeight = 0;
  /** Half the side of a cubic hitbox, used only against actors. */
  halfSize = 0;
  /** Half extents of a box footprint, used only against walls and tiles. Such a sweep must be horizontal. */
  halfWidth = 0;
  halfDepth = 0;
  /** Above 0, the line approximates a curve to within this distance, and a hit means only that it might touch. */
  padding = 0;
  /** A solid that is met with padding may say before what fraction nothing within the padding touches it. */
  earliest = 0;
  /** After `measure`: the rounding error to allow in its coordinates. */
  slack = 0;
  /** It passes the walls of this team and its allies. */
  team = NONE;
  clearsTall = false;
  passesWalls = false;
  meetsGround = false;
  /** For `overlaps`. If false, anything may stand in a one-way wall or tile. */
  overlapsOneWay = false;
  /** Whether the path that it approximates is horizontal. */
  isHorizontal = false;

  /** How far along, from 0 to 1, the first contact is. */
  fraction = 0;
  /** For an obstacle: what it is, the unit vector out of it, and its handle if it has one. */
  surface = WALL;
  readonly normal = new Vector();
  wall = NONE;

  /** Starts again as a point of no team that ignores the ground. The caller sets `start` and `end`. */
  reset(): this {
    this.radius = this.halfHeight = this.halfSize = this.halfWidth = this.halfDepth = this.padding = 0;
    this.team = NONE;
    this.clearsTall = this.passesWalls = this.meetsGround = this.overlapsOneWay = this.isHorizontal = false;
    return this;
  }

  /** Takes an actor's footprint: a circle or a box. */
  fit({ Body }: Bodies, actor: number): this {
    this.radius = Body.radius[actor];
    this.halfWidth = Body.halfWidth[actor];
    this.halfDepth = Body.halfDepth[actor];
    return this;
  }

  /** Sets `slack` for the present ends. */
  measure(): this {
    const { start, end } = this;
    const size = Math.abs(start.x) + Math.abs(start.y) + Math.abs(start.z) + this.radius;
    this.slack = TOUCH_SLACK * (size + Math.abs(end.x) + Math.abs(end.y) + Math.abs(end.z));
    return this;
  }

  /** The centre at `fraction`. */
  contactPoint(into: Vector): void {
    const { start, end, fraction } = this;
    into.x = start.x + (end.x - start.x) * fraction;
    into.y = start.y + (end.y - start.y) * fraction;
    into.z = start.z + (end.z - start.z) * fraction;
  }

  enclose(bounds: Bounds): Bounds {
    return this.encloseStretch(0, 1, bounds);
  }

  /** The ground that it covers in one of so many equal stretches. */
  encloseStretch(stretch: number, stretches: number, bounds: Bounds): Bounds {
    const { start, end } = this;
    const halfX = ((end.x - start.x) * 0.5) / stretches;
    const halfY = ((end.y - start.y) * 0.5) / stretches;
    bounds.x = start.x + halfX * (2 * stretch + 1);
    bounds.y = start.y + halfY * (2 * stretch + 1);
    bounds.halfWidth = Math.abs(halfX) + this.halfSize + this.halfWidth;
    bounds.halfDepth = Math.abs(halfY) + this.halfSize + this.halfDepth;
    bounds.radius = this.radius + this.padding + this.measure().slack;
    return bounds;
  }
}

/** Something that a sweep can meet. */
export interface Solid {
  /** Its smallest half width. A curve is subdivided more finely for a target thinner than the usual tolerance. */
  readonly size: number;
  /** If true, `sweep.fraction` says where. */
  meets(sweep: Sweep): boolean;
}
