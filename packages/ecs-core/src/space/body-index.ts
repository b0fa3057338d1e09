import { RowSet } from '../state/row-set.ts';
import type { Bodies, BodyWatcher } from './bodies.ts';
import { Grid } from './grid.ts';
import { Sample } from './sample.ts';
import { Bounds } from './shapes.ts';

/**
 * A grid of the ground that each living actor covers this tick, for questions of any size. It is built when
 * first needed, and takes in jumps one by one, so neither an idle fight nor a run of commands pays for rebuilds.
 */
export class BodyIndex implements BodyWatcher {
  /** A cell holds about one body. */
  cellSize = 1;
  private readonly grid = new Grid();
  private isStale = true;
  /** How many actors there were when it was built. */
  private builtFor = 0;
  private readonly jumpers = new RowSet();
  private readonly bounds = new Bounds();
  private readonly sample = new Sample();
  private readonly bodies: Bodies;

  constructor(bodies: Bodies) {
    this.bodies = bodies;
    bodies.watchers.push(this);
  }

  moved(actor: number): void {
    if (!this.isStale) this.jumpers.add(actor);
  }

  allMoved(): void {
    this.isStale = true;
  }

  /** The grid, up to date. It may still list actors that have since died, left or jumped away. */
  current(): Grid {
    if (this.isStale || this.jumpers.size > 0) this.refresh();
    return this.grid;
  }

  private refresh(): void {
    const { grid, jumpers, bodies } = this;
    const { rows } = bodies;
    const isRebuilding = this.isStale || grid.itemCount + jumpers.size > 2 * this.builtFor;
    if (isRebuilding) {
      if (rows.size > 0) this.fitCells();
      grid.reset(2 * rows.size);
      this.builtFor = rows.size;
    }
    const pending = isRebuilding ? rows : jumpers;
    for (let actor = pending.next(0); actor >= 0; actor = pending.next(actor + 1))
      if (bodies.isAlive(actor)) grid.insert(actor, bodies.enclose(actor, this.bounds));
    jumpers.clear();
    this.isStale = false;
  }

  private fitCells(): void {
    const { rows, Position } = this.bodies;
    const sample = this.sample.pick(rows);
    for (let i = 0; i < sample.rows.length; i++) {
      const { halfWidth, halfDepth, radius } = this.bodies.enclose(sample.rows[i], this.bounds);
      sample.values[i] = halfWidth + halfDepth + 2 * radius;
    }
    const size = sample.sort().median;
    const spread = Math.max(sample.of(Position.x).spread, sample.of(Position.y).spread);
    this.cellSize = Math.max(2 * size, (2 * spread) / Math.sqrt(rows.size)) || 1;
    this.grid.tune(this.cellSize, 0);
  }
}
