import type { RowList } from '../state/row-list.ts';
import { RowSet } from '../state/row-set.ts';
import type { Bodies, BodyWatcher } from './bodies.ts';
import { DiscGrid, outerRadius } from './disc-grid.ts';
import { Grid } from './grid.ts';
import { Sample } from './sample.ts';
import { Bounds } from './shapes.ts';

/**
 * The ground that each living actor covers this tick, for questions of any size. It is built when first
 * needed, and takes in jumps one by one, so neither an idle fight nor a run of commands pays for rebuilds.
 */
export class BodyIndex implements BodyWatcher {
  /** A cell holds about one body. */
  cellSize = 1;
  /** A body that needs a larger disc than this is an outlier. */
  radiusLimit = 0;
  private readonly packed = new DiscGrid();
  /** The huge, the fast, and those that have arrived or jumped since the build. */
  private readonly outliers = new Grid();
  /** With more outliers than this, it is built again. */
  private outlierLimit = 0;
  private isStale = true;
  private readonly jumpers = new RowSet();
  private readonly bounds = new Bounds();
  private readonly sample = new Sample();
  private readonly bodies: Bodies;

  constructor(bodies: Bodies) {
    this.bodies = bodies;
    bodies.watchers.push(this);
  }

  /** How many actors it lists. */
  get size(): number {
    return this.packed.size + this.outliers.idCount;
  }

  moved(actor: number): void {
    if (!this.isStale) this.jumpers.add(actor);
  }

  allMoved(): void {
    this.isStale = true;
  }

  /** The index, up to date. It may still list actors that have since died, left or jumped away. */
  current(): this {
    if (this.jumpers.size > 0 && !this.isStale) this.followJumpers();
    if (this.isStale) this.rebuild();
    return this;
  }

  /** Appends each actor that may touch `bounds`, once, in no particular order. */
  gather(bounds: Bounds, into: RowList): void {
    this.packed.gather(bounds, into);
    if (this.outliers.itemCount > 0) this.outliers.gather(bounds, into);
  }

  /** True only if an actor is sure not to touch `bounds`. It reads none of the actor's columns. */
  isClearOf(actor: number, bounds: Bounds): boolean {
    return this.packed.isClearOf(actor, bounds);
  }

  private followJumpers(): void {
    const { jumpers, bodies, outliers, bounds } = this;
    for (let actor = jumpers.next(0); actor >= 0; actor = jumpers.next(actor + 1)) {
      if (!bodies.isAlive(actor) || this.packed.refit(actor, bodies.enclose(actor, bounds))) continue;
      this.isStale = outliers.itemCount >= this.outlierLimit;
      if (this.isStale) return;
      outliers.insert(actor, bounds);
    }
    jumpers.clear();
  }

  private rebuild(): void {
    const { packed, outliers, bodies, bounds } = this;
    const { rows } = bodies;
    if (rows.size > 0) this.fitCells();
    packed.reset(rows.size, rows.end, this);
    outliers.reset(rows.size >> 1);
    for (let actor = rows.next(0); actor >= 0; actor = rows.next(actor + 1)) {
      if (bodies.isAlive(actor) && !packed.add(actor, bodies.enclose(actor, bounds)))
        outliers.insert(actor, bounds);
    }
    packed.pack();
    this.outlierLimit = outliers.itemCount + (rows.size >> 2);
    this.jumpers.clear();
    this.isStale = false;
  }

  private fitCells(): void {
    const { rows, Position } = this.bodies;
    const sample = this.sample.pick(rows);
    for (let i = 0; i < sample.rows.length; i++)
      sample.values[i] = outerRadius(this.bodies.enclose(sample.rows[i], this.bounds));
    const { median, high } = sample.sort();
    const spread = Math.max(sample.of(Position.x).spread, sample.of(Position.y).spread);
    this.cellSize = Math.max(2 * median, (2 * spread) / Math.sqrt(rows.size)) || 1;
    this.radiusLimit = Math.max(2 * high, this.cellSize);
    this.outliers.tune(2 * this.cellSize, 0);
  }
}
