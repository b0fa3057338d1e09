import type { RowList } from '../state/row-list.ts';
import { ints, Table } from '../state/table.ts';
import { type Bodies, type BodyWatcher, mostDeadAmong } from './bodies.ts';
import { CELL_SHIFT, GRAINS_PER_PIXEL, MOST_LINKS } from './cell-layout.ts';
import { Occupancy, pixelOf } from './occupancy.ts';
import { Sample } from './sample.ts';
import { Bounds } from './shapes.ts';

/** Pixels across a usual body and its margin. */
const PIXELS_ACROSS = 5;
/** The side of the map, in pixels, for one body. It grows with the root of their number. */
const PIXELS_PER_BODY = 16;

/**
 * The living bodies, packed by cell for one tick. A body is in every cell within `occupancy.margin` of
 * the ground that it covers, so whatever reaches no further than that needs one look-up, at its centre.
 * It only narrows down candidates: no outcome may depend on its layout or order.
 */
export class BodyCells implements BodyWatcher {
  /** The same ground at a finer grain. Bodies in its `outsized` box are in no cell. */
  readonly occupancy = new Occupancy();
  /** For each actor, from row 0: a disc in grains round the ground that it covers, and its pixels, of which the dead have none. */
  readonly discs = new Table({
    actor: ints(),
    x: ints(),
    y: ints(),
    radius: ints(),
    left: ints(),
    top: ints(),
    width: ints(),
    depth: ints(),
  });
  count = 0;
  /** Whether the bodies are on the `occupancy` bitmap in this tick, as well as in the cells. If not, all of it is set. */
  isStamped = false;
  /** The links of cell c run from `start[c]` up to `start[c + 1]`. */
  readonly cells = new Table({ start: ints() });
  /** Copies of the discs, so that a cell's lie side by side and can be tested four at a time. */
  readonly links = new Table({ actor: ints(), x: ints(), y: ints(), radius: ints() });
  /** False before it has been packed, once any body has moved other than as planned, and once many have died. */
  isCurrent = false;
  /** How many more may die while it stays current. */
  private deathsLeft = 0;
  private readonly sample = new Sample();
  private readonly bounds = new Bounds();
  private readonly bodies: Bodies;

  constructor(bodies: Bodies) {
    this.bodies = bodies;
    bodies.watchers.push(this);
  }

  get cellCount(): number {
    return 1 << (2 * (this.occupancy.shift - CELL_SHIFT));
  }

  moved(): void {
    this.isCurrent = false;
  }

  allMoved(): void {
    this.isCurrent = false;
  }

  halted(): void {
    if (--this.deathsLeft < 0) this.isCurrent = false;
  }

  /** Before `countBodies`: lists the actors, sizes the map to the usual one, and empties it. */
  open(isStamped: boolean): void {
    this.isStamped = isStamped;
    const { occupancy, discs, cells } = this;
    const { rows } = this.bodies;
    discs.reserve(rows.size);
    this.count = rows.list(0, rows.end + 31, discs.columns.actor, 0);
    if (this.count > 0) this.fitScale();
    occupancy.reset((PIXELS_PER_BODY * Math.sqrt(this.count)) | 0, !isStamped);
    cells.reserve(this.cellCount + 1);
    cells.columns.start.fill(0, 0, this.cellCount + 1);
  }

  /** Before `packBodies`: makes room for the links, and notes the bodies that `countBodies` had to leave out. */
  makeRoom(outsized: number): void {
    const { bodies, occupancy } = this;
    const { actor, width } = this.discs.columns;
    // A kernel reads up to four links past the last.
    this.links.reserve(this.cells.columns.start[this.cellCount] + 4);
    for (let disc = 0; outsized > 0 && disc < this.count; disc++) {
      if (width[disc] === 0 && bodies.isAlive(actor[disc]))
        occupancy.addOutsized(bodies.enclose(actor[disc], this.bounds));
    }
    this.deathsLeft = mostDeadAmong(this.count);
    this.isCurrent = true;
  }

  /** Lists the actors that may touch some bounds. False if one look-up cannot tell, or would meet a pile. */
  gather({ x, y, halfWidth, halfDepth, radius }: Bounds, into: RowList): boolean {
    const { margin, outsized, perLength, mask, shift } = this.occupancy;
    if (!(this.isCurrent && Math.max(halfWidth, halfDepth) + radius <= margin)) return false;
    if (x >= outsized.left && x <= outsized.right && y >= outsized.top && y <= outsized.bottom) return false;
    const { start } = this.cells.columns;
    const links = this.links.columns;
    const perGrain = perLength * GRAINS_PER_PIXEL;
    const grainX = pixelOf(x * perGrain) | 0;
    const grainY = pixelOf(y * perGrain) | 0;
    const column = (pixelOf(x * perLength) & mask) >> CELL_SHIFT;
    const row = (pixelOf(y * perLength) & mask) >> CELL_SHIFT;
    const cell = column | (row << (shift - CELL_SHIFT));
    if (start[cell + 1] - start[cell] > MOST_LINKS) return false;
    into.length = 0;
    const reach = (radius + Math.sqrt(halfWidth * halfWidth + halfDepth * halfDepth)) * perGrain;
    for (let link = start[cell]; link < start[cell + 1]; link++) {
      const apartX = (links.x[link] - grainX) | 0;
      const apartY = (links.y[link] - grainY) | 0;
      const limit = links.radius[link] + reach;
      if (apartX * apartX + apartY * apartY <= limit * limit) into.push(links.actor[link]);
    }
    return true;
  }

  private fitScale(): void {
    const { bodies, occupancy } = this;
    const sample = this.sample.pick(bodies.rows);
    for (let i = 0; i < sample.rows.length; i++) {
      const { halfWidth, halfDepth, radius } = bodies.enclose(sample.rows[i], this.bounds);
      sample.values[i] = halfWidth + halfDepth + 2 * (radius + occupancy.margin);
    }
    occupancy.perLength = PIXELS_ACROSS / (sample.sort().median || 1);
  }
}
