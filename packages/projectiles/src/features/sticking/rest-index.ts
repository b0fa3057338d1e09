import {
  Bounds,
  type Grid,
  RowList,
  type RowSet,
  type Sample,
  StillIndex,
  type StillThings,
} from '@fusillade/ecs-core';
import type { Shots } from '../../shots/shots.ts';

/** How far past a resting shot its support is looked for, as a share of its coordinates. */
export const SUPPORT_DEPTH = 1e-8;

/** Finds resting shots by place. */
export class RestIndex implements StillThings {
  readonly rows: RowSet;
  private readonly index = new StillIndex(this);
  private readonly bounds = new Bounds();
  private readonly candidates = new RowList();
  private readonly shots: Shots;

  constructor(shots: Shots) {
    this.shots = shots;
    this.rows = shots.resting;
  }

  added(shot: number): void {
    this.index.added(shot);
  }

  invalidate(): void {
    this.index.invalidate();
  }

  /** Adds to `into` the resting shots in some bounds, or with none given, all of them. */
  gather(bounds: Bounds | undefined, into: RowSet): void {
    const { candidates, rows } = this;
    if (rows.size === 0) return;
    if (!bounds) {
      for (const shot of rows) into.add(shot);
      return;
    }
    candidates.length = 0;
    this.index.current().gather(bounds, candidates);
    for (let i = 0; i < candidates.length; i++) {
      const shot = candidates.rows[i];
      if (rows.has(shot) && this.isWithin(shot, bounds)) into.add(shot);
    }
  }

  tune(index: StillIndex, sample: Sample): void {
    const { x, y } = this.shots.Position;
    const { radius } = this.shots.Projectile;
    const spread = Math.max(sample.of(x).spread, sample.of(y).spread);
    index.cellSize = Math.max(4 * sample.of(radius).median, (4 * spread) / Math.sqrt(this.rows.size)) || 1;
  }

  insert(shot: number, grid: Grid): void {
    grid.insert(shot, this.enclose(shot));
  }

  /** The index also lists a row where its earlier shots rested, and no outcome may depend on that. */
  private isWithin(shot: number, bounds: Bounds): boolean {
    const { x, y, radius } = this.enclose(shot);
    const gapX = Math.max(0, Math.abs(x - bounds.x) - bounds.halfWidth);
    const gapY = Math.max(0, Math.abs(y - bounds.y) - bounds.halfDepth);
    const reach = radius + bounds.radius;
    return gapX * gapX + gapY * gapY <= reach * reach;
  }

  private enclose(shot: number): Bounds {
    const { bounds } = this;
    const { Position, Projectile } = this.shots;
    bounds.x = Position.x[shot];
    bounds.y = Position.y[shot];
    bounds.radius = Projectile.radius[shot] + SUPPORT_DEPTH * (1 + Math.abs(bounds.x) + Math.abs(bounds.y));
    return bounds;
  }
}
