import { TOUCH_SLACK } from '../limits.ts';

/** An axis-aligned box with rounded corners, in the ground plane. */
export class Bounds {
  x = 0;
  y = 0;
  halfWidth = 0;
  halfDepth = 0;
  radius = 0;

  /** Grows to cover other bounds too. */
  include({ x, y, halfWidth, halfDepth, radius }: Bounds): void {
    const left = Math.min(this.x - this.halfWidth, x - halfWidth);
    const top = Math.min(this.y - this.halfDepth, y - halfDepth);
    this.halfWidth = (Math.max(this.x + this.halfWidth, x + halfWidth) - left) / 2;
    this.halfDepth = (Math.max(this.y + this.halfDepth, y + halfDepth) - top) / 2;
    this.x = left + this.halfWidth;
    this.y = top + this.halfDepth;
    this.radius = Math.max(this.radius, radius);
  }

  /** False only if the two are apart by more than rounding. */
  mayTouch(other: Bounds): boolean {
    const radii = this.radius + other.radius;
    const width = this.halfWidth + other.halfWidth + radii;
    const depth = this.halfDepth + other.halfDepth + radii;
    const slack = 16 * TOUCH_SLACK * (Math.abs(this.x) + Math.abs(this.y) + width + depth);
    return Math.abs(this.x - other.x) <= width + slack && Math.abs(this.y - other.y) <= depth + slack;
  }
}

/** A disc that moves along a line, in the ground plane. */
export class Capsule {
  /** The middle. */
  x = 0;
  y = 0;
  /** From the middle to one end. */
  halfX = 0;
  halfY = 0;
  /** The radius about that line, and of the disc round the whole. */
  radius = 0;
  reach = 0;
}

/** max(0, value), without a branch. */
export const positivePart = (value: number): number => (value + Math.abs(value)) * 0.5;
