/** Columns of coordinates. */
export type Points = { x: Float64Array; y: Float64Array; z: Float64Array };

/**
 * A reusable point or direction. V8 allocates for a float that crosses a call it has not inlined,
 * so code in a tick passes records like this one, and rows, instead of numbers.
 */
export class Vector {
  x = 0;
  y = 0;
  z = 0;

  copy(from: Vector): this {
    this.x = from.x;
    this.y = from.y;
    this.z = from.z;
    return this;
  }

  read(points: Points, row: number): this {
    this.x = points.x[row];
    this.y = points.y[row];
    this.z = points.z[row];
    return this;
  }

  write(points: Points, row: number): void {
    points.x[row] = this.x;
    points.y[row] = this.y;
    points.z[row] = this.z;
  }

  get length(): number {
    return Math.sqrt(this.x * this.x + this.y * this.y + this.z * this.z);
  }

  distanceTo(other: Vector): number {
    const x = other.x - this.x;
    const y = other.y - this.y;
    const z = other.z - this.z;
    return Math.sqrt(x * x + y * y + z * z);
  }

  /** Becomes the vector from one point to another. */
  span(from: Vector, to: Vector): this {
    this.x = to.x - from.x;
    this.y = to.y - from.y;
    this.z = to.z - from.z;
    return this;
  }

  /** Scales to length 1. Unchanged, and false, if it is zero. */
  normalize(): boolean {
    const { length } = this;
    if (length === 0) return false;
    this.x /= length;
    this.y /= length;
    this.z /= length;
    return true;
  }

  clear(): this {
    this.x = this.y = this.z = 0;
    return this;
  }

  /** Becomes the horizontal unit direction from one point to another. Unchanged, and false, if there is none. */
  pointAlong(from: Vector, to: Vector): boolean {
    const x = to.x - from.x;
    const y = to.y - from.y;
    const length = Math.sqrt(x * x + y * y);
    if (length === 0) return false;
    this.x = x / length;
    this.y = y / length;
    this.z = 0;
    return true;
  }

  /** Becomes the horizontal unit direction of `direction`. Unchanged, and false, if it has none. */
  setHorizontal(direction: Vector): boolean {
    return this.pointAlong(ZERO, direction);
  }
}

const ZERO = new Vector();
