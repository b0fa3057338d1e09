import { NONE, SegmentCast, TOUCH_SLACK, Vector } from '@fusillade/ecs-core';
import { stopsBox } from './box-contact.ts';
import { type Sweep, WALL } from './sweep.ts';

/** A face whose normal is this near to square with a direction runs along it. */
const SIDE_SLACK = 1e-6;

/** A reusable upright box at any angle, reaching down without end. A wall is one with no thickness. */
export class Slab {
  x = 0;
  y = 0;
  /** The unit vector along its length. */
  axisX = 1;
  axisY = 0;
  halfLength = 0;
  halfThickness = 0;
  top = 0;
  /** The unit direction in which it lets things through, or zero if it lets nothing through. */
  readonly oneWay = new Vector();
  /** The last contact: how far along the sweep it is, and its normal. */
  fraction = 0;
  readonly normal = new Vector();
  /** The rounding error to allow in the last sweep. */
  slack = 0;
  /** How far inside the last sweep already was at its contact. */
  depth = 0;
  /** Whether the last sweep's centre was exactly on one of its corners, seen from above. */
  isOnCorner = false;
  private readonly cast = new SegmentCast();

  /** Whether a sweep moves into it. One that only touches it, and is leaving or sliding along, is not stopped. */
  stops(sweep: Sweep): boolean {
    const { cast, axisX, axisY } = this;
    const { start, end } = sweep;
    cast.start.x = (start.x - this.x) * axisX + (start.y - this.y) * axisY;
    cast.start.y = (start.y - this.y) * axisX - (start.x - this.x) * axisY;
    cast.start.z = start.z;
    cast.travel.x = (end.x - start.x) * axisX + (end.y - start.y) * axisY;
    cast.travel.y = (end.y - start.y) * axisX - (end.x - start.x) * axisY;
    cast.travel.z = end.z - start.z;
    // Even a point stops a small gap short, so that rounding cannot put it on the wrong side.
    this.slack =
      sweep.measure().slack + TOUCH_SLACK * (Math.abs(this.x) + Math.abs(this.y) + this.halfLength);
    this.isOnCorner = false;
    if (sweep.halfWidth + sweep.halfDepth > 0) return stopsBox(this, sweep) && !this.letsThrough(sweep);
    // A round footprint that walks on the top is not in it, as a square one is not.
    const isFootprint = sweep.radius > 0 && sweep.halfHeight + sweep.padding === 0;
    if (isFootprint && start.z === end.z && start.z >= this.top - this.slack) return false;
    cast.halfWidth = this.halfLength;
    cast.halfDepth = this.halfThickness;
    cast.radius = Math.max(sweep.radius, this.slack) + sweep.padding;
    cast.bottom = -Infinity;
    cast.top = this.top + Math.max(sweep.halfHeight, this.slack) + sweep.padding;
    if (!cast.solve()) return false;
    this.fraction = Math.max(0, Math.min(cast.enter, 1));
    return sweep.padding > 0 || (!this.isGrazed() && this.isEntered() && !this.letsThrough(sweep));
  }

  /** Whether a sweep's footprint, where it starts, is in it by more than rounding. */
  overlaps(sweep: Sweep): boolean {
    const { axisX, axisY, halfLength, halfThickness } = this;
    const { start, radius, halfWidth, halfDepth } = sweep;
    const slack = sweep.measure().slack + TOUCH_SLACK * (Math.abs(this.x) + Math.abs(this.y) + halfLength);
    const isOneWay = this.oneWay.x !== 0 || this.oneWay.y !== 0;
    if (start.z >= this.top - slack || (isOneWay && !sweep.overlapsOneWay)) return false;
    const [x, y] = [start.x - this.x, start.y - this.y];
    const [cos, sin] = [Math.abs(axisX), Math.abs(axisY)];
    const along = Math.abs(x * axisX + y * axisY) - halfLength - halfWidth * cos - halfDepth * sin;
    const across = Math.abs(y * axisX - x * axisY) - halfThickness - halfWidth * sin - halfDepth * cos;
    let gap = Math.max(along, across);
    if (halfWidth + halfDepth > 0) {
      const gapX = Math.abs(x) - halfWidth - halfLength * cos - halfThickness * sin;
      const gapY = Math.abs(y) - halfDepth - halfLength * sin - halfThickness * cos;
      gap = Math.max(gap, gapX, gapY);
    } else if (along > 0 && across > 0) gap = Math.sqrt(along * along + across * across);
    return gap < radius - 4 * slack;
  }

  /** Copies the last contact to the sweep. */
  report(sweep: Sweep): void {
    sweep.fraction = this.fraction;
    sweep.surface = WALL;
    sweep.normal.copy(this.normal);
    sweep.wall = NONE;
  }

  /** A one-way slab stops only what comes on to its far side from outside. What is partly through may fall back. */
  private letsThrough({ start, end }: Sweep): boolean {
    const { normal } = this;
    const { x, y } = this.oneWay;
    if (x === 0 && y === 0) return false;
    const isFarSide = normal.x * x + normal.y * y + normal.z > SIDE_SLACK;
    return !isFarSide || this.depth > 2 * this.slack || (end.x - start.x) * x + (end.y - start.y) * y > 0;
  }

  /** Whether the sweep's line, seen from above, never goes deeper than rounding. A point has no depth to spare. */
  private isGrazed(): boolean {
    const { start, travel, radius } = this.cast;
    const shadow = this.halfLength * Math.abs(travel.y) + this.halfThickness * Math.abs(travel.x);
    const length = Math.sqrt(travel.x * travel.x + travel.y * travel.y);
    const gap = (Math.abs(start.x * travel.y - start.y * travel.x) - shadow) / length;
    return gap > Math.max(radius - this.slack, this.slack);
  }

  /** Finds the nearest face at the contact, and whether the sweep heads into it. */
  private isEntered(): boolean {
    const { cast, normal, fraction, slack } = this;
    const { start, travel } = cast;
    const x = start.x + travel.x * fraction;
    const y = start.y + travel.y * fraction;
    const z = start.z + travel.z * fraction;
    const outX = Math.abs(x) - this.halfLength;
    const outY = Math.abs(y) - this.halfThickness;
    const isOutside = outX > 0 || outY > 0;
    normal.x = Math.sign(x) * (isOutside ? Math.max(outX, 0) : +(outX > outY));
    normal.y = Math.sign(y) * (isOutside ? Math.max(outY, 0) : +(outX <= outY));
    normal.z = 0;
    let gap = isOutside ? normal.length : Math.max(outX, outY);
    this.isOnCorner =
      this.halfThickness > 0 && Math.max(outX, outY) < slack / 2 && Math.min(outX, outY) > -slack;
    if (this.isOnCorner) {
      // Neither face is nearer, so the direction decides: a sweep that moves away from either one is leaving.
      const [leavesX, leavesY] = [Math.sign(x) * travel.x, Math.sign(y) * travel.y];
      const isLeaving = Math.max(leavesX, leavesY) > 0;
      normal.x = Math.sign(x) * +(isLeaving ? leavesX > 0 : leavesX < 0);
      normal.y = Math.sign(y) * +(isLeaving ? leavesY > 0 : leavesY < 0);
    }
    if (cast.top - z < cast.radius - gap - slack / 2) {
      normal.clear().z = 1;
      gap = z - this.top;
    }
    this.depth = (normal.z === 1 ? cast.top - this.top : cast.radius) - gap;
    // A point exactly on a thin wall has no side to be kept on.
    if (!normal.normalize()) return false;
    const outward = normal.x * travel.x + normal.y * travel.y + normal.z * travel.z;
    const alongAxis = normal.x;
    normal.x = alongAxis * this.axisX - normal.y * this.axisY;
    normal.y = alongAxis * this.axisY + normal.y * this.axisX;
    return outward < -slack / 2 || (outward < 0 && gap + outward * (1 - fraction) < slack / 4);
  }
}
