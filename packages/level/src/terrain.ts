import { ABOVE_ZERO, Bounds, type Core, clamp, floats, type Vector } from '@fusillade/ecs-core';

/** Sample (0, 0) is at (x, y). A profile along x is a grid with one row. */
export interface TerrainLayout {
  x: number;
  y: number;
  columns: number;
  rows: number;
  /** Between samples. */
  spacing: number;
  /** No crater digs below this. */
  bedrock: number;
}

const FLAT: TerrainLayout = { x: 0, y: 0, columns: 1, rows: 1, spacing: 1, bedrock: 0 };

/** An ellipsoid of earth to take away. */
export class Crater extends Bounds {
  z = 0;
  depth = 0;
}

/**
 * The ground: heights at evenly spaced samples, bilinear between them, and at the edge's height
 * beyond it. Until a game sets one it is a single sample at 0, which is the plane z = 0.
 */
export class Terrain {
  /** No sample is below `lowest`, and no slope along x or y is above `steepest`. */
  readonly layout: TerrainLayout & { exists: number; lowest: number; steepest: number };
  /** A sample is at index 1 + row × columns + column. */
  readonly Ground = { height: floats() };
  /** Counts changes, so that a renderer or an index knows when to look again. It is no part of the state. */
  revision = 0;
  /** The revision at which the ground last rose anywhere. */
  replacedAt = 0;
  /** What `measure` found: the height, and its slopes. */
  height = 0;
  slopeX = 0;
  slopeY = 0;
  private readonly table;

  constructor({ store }: Core) {
    this.layout = store.counters(
      'Terrain',
      { ...FLAT, exists: 0, lowest: 0, steepest: 0 },
      { spacing: ABOVE_ZERO },
    );
    this.table = store.table('Ground', this.Ground);
    this.table.add();
    store.afterRestore(() => this.noteReplaced(), 'Terrain', 'Ground');
  }

  /** Whether it is one run of heights along x, so that the fight is in the plane of x and z. */
  get isProfile(): boolean {
    return this.exists && this.layout.rows === 1;
  }

  get exists(): boolean {
    return this.layout.exists === 1;
  }

  /** With no arguments, the ground is flat again. */
  set(layout = FLAT, heights: ArrayLike<number> = [0]): void {
    const { table } = this;
    Object.assign(this.layout, layout, { exists: Number(layout !== FLAT) });
    table.rows.clear();
    table.reserve(heights.length + 1);
    for (let row = 1; row <= heights.length; row++) table.rows.add(row);
    this.Ground.height.set(heights, 1);
    Object.assign(this.layout, { lowest: Infinity, steepest: 0 });
    for (let row = 0; row < layout.rows; row++) {
      for (let column = 0; column < layout.columns; column++) this.note(column, row);
    }
    this.noteReplaced();
  }

  /** Finds the ground under a point. */
  measure(point: Vector): this {
    const { x, y, columns, rows, spacing } = this.layout;
    const { height } = this.Ground;
    const u = (point.x - x) / spacing;
    const v = (point.y - y) / spacing;
    const column = clamp(u, 0, columns - 1) | 0;
    const row = clamp(v, 0, rows - 1) | 0;
    const right = u > 0 && column < columns - 1 ? 1 : 0;
    const down = v > 0 && row < rows - 1 ? columns : 0;
    const corner = 1 + row * columns + column;
    const nearRise = height[corner + right] - height[corner];
    const farRise = height[corner + down + right] - height[corner + down];
    const near = height[corner] + nearRise * (u - column);
    const far = height[corner + down] + farRise * (u - column);
    this.height = near + (far - near) * (v - row);
    this.slopeX = (nearRise + (farRise - nearRise) * (v - row)) / spacing;
    this.slopeY = (far - near) / spacing;
    return this;
  }

  /** The unit vector out of the ground that was last measured. */
  writeNormal(normal: Vector): void {
    normal.x = 0 - this.slopeX;
    normal.y = 0 - this.slopeY;
    normal.z = 1;
    normal.normalize();
  }

  /** Whether a point is on or under the ground. A game's own arithmetic may put it slightly above. */
  supports(point: Vector): boolean {
    return point.z <= this.measure(point).height + 1e-6 * (this.layout.spacing + Math.abs(point.z));
  }

  /** Lifts a point that is under the ground on to it. */
  lift(point: Vector): void {
    if (point.z < this.measure(point).height) point.z = this.height;
  }

  /**
   * Takes out the earth within a crater. What lay above it caves in. A profile ignores y.
   * The ground beyond an edge sinks with the edge, so there it stretches the crater's box without end.
   */
  dig(crater: Crater): void {
    const { x, y, columns, rows, spacing, bedrock } = this.layout;
    const { height } = this.Ground;
    const { radius } = crater;
    const firstColumn = Math.ceil(clamp((crater.x - radius - x) / spacing, 0, columns)) | 0;
    const lastColumn = Math.floor(clamp((crater.x + radius - x) / spacing, -1, columns - 1)) | 0;
    const firstRow = rows === 1 ? 0 : Math.ceil(clamp((crater.y - radius - y) / spacing, 0, rows)) | 0;
    const lastRow = rows === 1 ? 0 : Math.floor(clamp((crater.y + radius - y) / spacing, -1, rows - 1)) | 0;
    if (firstColumn <= lastColumn && firstRow <= lastRow) {
      if (firstColumn === 0 || lastColumn === columns - 1) crater.halfWidth = Infinity;
      if (firstRow === 0 || lastRow === rows - 1) crater.halfDepth = Infinity;
    }
    for (let row = firstRow; row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const across = (x + column * spacing - crater.x) / radius;
        const along = rows === 1 ? 0 : (y + row * spacing - crater.y) / radius;
        const half = crater.depth * Math.sqrt(Math.max(0, 1 - across * across - along * along));
        const sample = 1 + row * columns + column;
        const taken = Math.min(2 * half, height[sample] - (crater.z - half), height[sample] - bedrock);
        if (taken > 0) height[sample] -= taken;
      }
    }
    for (let row = Math.max(0, firstRow - 1); row <= lastRow; row++) {
      for (let column = Math.max(0, firstColumn - 1); column <= lastColumn; column++) this.note(column, row);
    }
    this.revision++;
  }

  private noteReplaced(): void {
    this.replacedAt = ++this.revision;
  }

  private note(column: number, row: number): void {
    const { columns, rows, spacing } = this.layout;
    const { height } = this.Ground;
    const sample = 1 + row * columns + column;
    const riseX = column + 1 < columns ? Math.abs(height[sample + 1] - height[sample]) : 0;
    const riseY = row + 1 < rows ? Math.abs(height[sample + columns] - height[sample]) : 0;
    this.layout.lowest = Math.min(this.layout.lowest, height[sample]);
    this.layout.steepest = Math.max(this.layout.steepest, riseX / spacing, riseY / spacing);
  }
}
