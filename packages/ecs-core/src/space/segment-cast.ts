import { Vector } from '../math/vector.ts';

/**
 * The one exact test: when is a moving point inside an upright box with rounded corners?
 * Circles, boxes and walls, grown by a shot's radius, are all that shape.
 */
export class SegmentCast {
  /** Relative to the box's centre in x and y. */
  readonly start = new Vector();
  readonly travel = new Vector();
  halfWidth = 0;
  halfDepth = 0;
  radius = 0;
  bottom = 0;
  top = 0;
  /** The fraction of the travel at which the point comes inside, below 0 if it started there; and at which it leaves. */
  enter = 0;
  exit = 0;
  // The part of the shape that is being crossed.
  private partX = 0;
  private partY = 0;
  private partEnter = 0;
  private partExit = 0;
  private low = 0;
  private high = 0;
  private along = 0;

  /** Whether the point is inside, or on the surface, at any time in its travel. */
  solve(): boolean {
    this.enter = Infinity;
    this.exit = -Infinity;
    const { halfWidth, halfDepth, radius } = this;
    if (halfWidth === 0 && halfDepth === 0) {
      this.partX = this.partY = 0;
      this.crossDisc();
    } else {
      // The shape is convex, so its span along a line is the hull of its parts' spans.
      this.partX = halfWidth + radius;
      this.partY = halfDepth;
      this.crossRectangle();
      this.partX = halfWidth;
      this.partY = halfDepth + radius;
      this.crossRectangle();
      for (let corner = 0; corner < 4; corner++) {
        this.partX = corner & 1 ? halfWidth : -halfWidth;
        this.partY = corner & 2 ? halfDepth : -halfDepth;
        this.crossDisc();
      }
    }
    if (this.enter > 1 || this.exit < 0) return false;
    this.partEnter = this.enter;
    this.partExit = this.exit;
    this.low = this.bottom - this.start.z;
    this.high = this.top - this.start.z;
    this.along = this.travel.z;
    this.clip();
    this.enter = this.partEnter;
    this.exit = this.partExit;
    return this.partEnter <= this.partExit && this.partEnter <= 1 && this.partExit >= 0;
  }

  /** The disc of `radius` centred on (partX, partY). */
  private crossDisc(): void {
    const { travel, radius } = this;
    const x = this.start.x - this.partX;
    const y = this.start.y - this.partY;
    const squaredLength = travel.x * travel.x + travel.y * travel.y;
    if (squaredLength === 0) {
      if (x * x + y * y > radius * radius) return;
      this.enter = -Infinity;
      this.exit = Infinity;
      return;
    }
    // From the miss distance, which keeps its precision where the textbook discriminant cancels.
    const miss = x * travel.y - y * travel.x;
    const spare = radius * radius * squaredLength - miss * miss;
    if (spare < 0) return;
    const closest = -(x * travel.x + y * travel.y);
    const half = Math.sqrt(spare);
    this.partEnter = (closest - half) / squaredLength;
    this.partExit = (closest + half) / squaredLength;
    this.include();
  }

  /** The centred rectangle whose half sizes are partX and partY. */
  private crossRectangle(): void {
    const { start, travel } = this;
    this.partEnter = -Infinity;
    this.partExit = Infinity;
    this.low = -this.partX - start.x;
    this.high = this.partX - start.x;
    this.along = travel.x;
    this.clip();
    this.low = -this.partY - start.y;
    this.high = this.partY - start.y;
    this.along = travel.y;
    this.clip();
    if (this.partEnter <= this.partExit) this.include();
  }

  /** Narrows the part's span to where `along` × fraction lies between `low` and `high`. */
  private clip(): void {
    const { low, high, along } = this;
    if (along === 0) {
      if (low <= 0 && high >= 0) return;
      this.partEnter = Infinity;
      this.partExit = -Infinity;
      return;
    }
    const first = (along > 0 ? low : high) / along;
    const last = (along > 0 ? high : low) / along;
    if (first > this.partEnter) this.partEnter = first;
    if (last < this.partExit) this.partExit = last;
  }

  private include(): void {
    if (this.partEnter < this.enter) this.enter = this.partEnter;
    if (this.partExit > this.exit) this.exit = this.partExit;
  }
}
