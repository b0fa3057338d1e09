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

  /** Becomes the level unit direction from one point to another. Unchanged, and false, if there is none. */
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

  /** Becomes the level unit direction of `direction`. Unchanged, and false, if it has none. */
  level(direction: Vector): boolean {
    return this.pointAlong(ZERO, direction);
  }
}

const ZERO = new Vector();
