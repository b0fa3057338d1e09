import { clamp, type Vector } from '@fusillade/ecs-core';
import type { Terrain } from './terrain.ts';

/**
 * The highest ground near each place, so that one look-up shows most shots to be above it.
 * Craters only lower the ground, so it stays a true bound until the terrain is replaced.
 */
export class Peaks {
  /** A height is an upper bound within this distance of the point looked up. */
  reach = 0;
  heights = new Float64Array(1);
  columns = 1;
  rows = 1;
  perLength = 0;
  /** The highest ground anywhere. */
  summit = 0;
  private margin = 0;
  private builtAt = -1;
  private readonly terrain: Terrain;

  constructor(terrain: Terrain) {
    this.terrain = terrain;
  }

  setMargin(margin: number): void {
    this.margin = margin;
    if (margin > this.reach || 4 * Math.max(margin, this.terrain.layout.spacing) < this.reach)
      this.builtAt = -1;
  }

  current(): this {
    if (this.builtAt !== this.terrain.replacedAt) this.build();
    return this;
  }

  /** A point's index in `heights`. */
  indexOf(point: Vector): number {
    const { x, y } = this.terrain.layout;
    const row = clamp((point.y - y) * this.perLength, 0, this.rows - 1) | 0;
    return row * this.columns + (clamp((point.x - x) * this.perLength, 0, this.columns - 1) | 0);
  }

  private build(): void {
    const { layout, Ground, replacedAt } = this.terrain;
    const cells = Math.min(
      Math.max(layout.columns, layout.rows),
      Math.floor(this.margin / layout.spacing) + 1,
    );
    this.columns = Math.ceil(layout.columns / cells);
    this.rows = Math.ceil(layout.rows / cells);
    this.perLength = 1 / (cells * layout.spacing);
    this.reach = this.columns * this.rows === 1 ? Infinity : cells * layout.spacing;
    this.heights = new Float64Array(this.columns * this.rows).fill(-Infinity);
    this.summit = -Infinity;
    // Each sample counts for every block that is within one block of it.
    for (let row = 0; row < layout.rows; row++) {
      const lastRow = Math.min(this.rows - 1, Math.floor(row / cells) + 1);
      for (let column = 0; column < layout.columns; column++) {
        const height = Ground.height[1 + row * layout.columns + column];
        const lastColumn = Math.min(this.columns - 1, Math.floor(column / cells) + 1);
        this.summit = Math.max(this.summit, height);
        for (let r = Math.max(0, Math.ceil(row / cells) - 2); r <= lastRow; r++) {
          for (let c = Math.max(0, Math.ceil(column / cells) - 2); c <= lastColumn; c++) {
            if (height > this.heights[r * this.columns + c]) this.heights[r * this.columns + c] = height;
          }
        }
      }
    }
    this.builtAt = replacedAt;
  }
}
