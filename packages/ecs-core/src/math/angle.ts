import { SmallAngle } from './exact.ts';
import type { Vector } from './vector.ts';

/** The golden angle, in turns. Its multiples never bunch, so they spread any number of things evenly. */
export const GOLDEN_TURN = 0.381966011250105;

/** A reusable angle: set `turns`, call `resolve`, read `sin` and `cos`. Quarter turns are exact. */
export class Angle {
  /** 1 is a full turn from +x through +y. */
  turns = 0;
  sin = 0;
  cos = 1;
  private readonly rest = new SmallAngle();

  resolve(): this {
    const quarters = Math.floor(this.turns * 4 + 0.5);
    this.rest.radians = (this.turns - quarters / 4) * (2 * Math.PI);
    const { sin, cos } = this.rest.resolve();
    // Arithmetic in place of a switch: in a crowd of shots the quadrant is unpredictable.
    const odd = quarters & 1;
    const sign = 1 - (quarters & 2);
    this.sin = sign * (sin * (1 - odd) + cos * odd) + 0;
    this.cos = sign * (cos * (1 - odd) - sin * odd) + 0;
    return this;
  }

  /** Turns a vector in the ground plane. */
  rotate(vector: Vector): void {
    const { x, y } = vector;
    vector.x = x * this.cos - y * this.sin;
    vector.y = x * this.sin + y * this.cos;
  }
}
