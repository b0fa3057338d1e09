import { RowSet } from '../state/row-set.ts';
import type { Clock } from '../time/clock.ts';
import type { Bodies, BodyWatcher } from './bodies.ts';
import { Grid } from './grid.ts';
import { Occupancy } from './occupancy.ts';
import { Sample } from './sample.ts';
import { Bounds } from './shapes.ts';

/** Ticks for which a choice of cell size stands, unless the crowd changes size. */
const TUNING_PERIOD = 32;
/** Cells of the occupancy map across one of the grid's. */
const BITS_ACROSS = 7;
/** The side of the map, for one body. */
const BITS_PER_BODY = 32;

/**
 * A grid of the ground that each living actor covers this tick. It is built when first needed, and
 * takes in jumps one by one, so neither an idle fight nor a run of commands pays for rebuilds.
 */
export class BodyIndex implements BodyWatcher {
  /** The reach of the shots that will probe it. With 0 it is for areas, and has about one body a cell. */
  margin = 0;
  /** Whether there are shots enough for `occupancy` to be worth filling in. */
  isBusy = false;
  readonly occupancy = new Occupancy();
  cellSize = 1;
  private readonly grid = new Grid();
  private stale = true;
  private readonly jumpers = new RowSet();
  private readonly tuned = { tick: -TUNING_PERIOD, actors: 0 };
  private readonly bounds = new Bounds();
  private readonly sample = new Sample();
  private readonly bodies: Bodies;
  private readonly clock: Clock;

  constructor(bodies: Bodies, clock: Clock) {
    this.bodies = bodies;
    this.clock = clock;
    bodies.watchers.push(this);
  }

  moved(actor: number): void {
    if (!this.stale) this.jumpers.add(actor);
  }

  allMoved(): void {
    this.stale = true;
  }

  /** The grid, up to date. It may still list actors that have since died, left or jumped away. */
  current(): Grid {
    if (this.stale || this.jumpers.size > 0) this.refresh();
    return this.grid;
  }

  private refresh(): void {
    const { grid, jumpers, occupancy } = this;
    const { rows } = this.bodies;
    const rebuilding = this.stale || grid.itemCount + jumpers.size > 2 * this.tuned.actors;
    if (rebuilding) {
      if (rows.size > 0 && this.isOutOfTune()) this.tune();
      grid.reset(rows.size * (this.margin > 0 ? 4 : 2));
      occupancy.margin = this.margin;
      if (this.isBusy) occupancy.reset((BITS_PER_BODY * Math.sqrt(rows.size + 1)) | 0);
    }
    if (!this.isBusy) occupancy.saturate();
    const pending = rebuilding ? rows : jumpers;
    for (let actor = pending.next(0); actor >= 0; actor = pending.next(actor + 1)) {
      if (!this.bodies.isAlive(actor)) continue;
      grid.insert(actor, this.bodies.enclose(actor, this.bounds));
      if (occupancy.mask !== 0) occupancy.stamp(this.bounds);
    }
    jumpers.clear();
    this.stale = false;
  }

  private isOutOfTune(): boolean {
    const { tuned } = this;
    const actors = this.bodies.rows.size;
    if (Math.abs(this.clock.tick - tuned.tick) >= TUNING_PERIOD) return true;
    if (actors > 2 * tuned.actors || 2 * actors < tuned.actors) return true;
    return this.margin !== this.grid.margin;
  }

  private tune(): void {
    const { rows, Position } = this.bodies;
    const sample = this.sample.pick(rows);
    for (let i = 0; i < sample.rows.length; i++) {
      const { halfWidth, halfDepth, radius } = this.bodies.enclose(sample.rows[i], this.bounds);
      sample.values[i] = halfWidth + halfDepth + 2 * (radius + this.margin);
    }
    const size = sample.sort().median;
    if (this.margin > 0) this.cellSize = size;
    else {
      const spread = Math.max(sample.of(Position.x).spread, sample.of(Position.y).spread);
      this.cellSize = Math.max(2 * size, (2 * spread) / Math.sqrt(rows.size)) || 1;
    }
    this.grid.tune(this.cellSize, this.margin);
    this.occupancy.perLength = BITS_ACROSS / this.cellSize;
    this.tuned.tick = this.clock.tick;
    this.tuned.actors = rows.size;
  }
}
