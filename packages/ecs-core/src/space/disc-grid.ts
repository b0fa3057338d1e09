import { TOUCH_SLACK } from '../limits.ts';
import type { RowList } from '../state/row-list.ts';
import { grown } from '../state/row-set.ts';
import { type Bounds, positivePart } from './shapes.ts';

const X = 0;
const Y = 1;
const RADIUS = 2;
const DISC_SIZE = 3;
const ABSENT = -1;

/**
 * Small discs, sorted by the cell of their centre. Each is stored once and a row of cells is one run of memory,
 * so a query reads a few short runs and meets no id twice. The cells wrap round, so the grid has no edges.
 * It only narrows down candidates: no outcome may depend on its layout or order.
 */
export class DiscGrid {
  size = 0;
  /** Cells along each side, a power of two. */
  private side = 1;
  private cellsPerLength = 1;
  private radiusLimit = 0;
  private largestRadius = 0;
  /** The box round all centres. */
  private minX = 0;
  private maxX = 0;
  private minY = 0;
  private maxY = 0;
  /** By cell, its first slot. One more entry ends the last cell. */
  private starts = new Int32Array(0);
  /** By slot. */
  private discs = new Float64Array(0);
  private ids = new Int32Array(0);
  /** By id. */
  private slots = new Int32Array(0);
  /** What `add` has been given, until `pack`. */
  private addedDiscs = new Float64Array(0);
  private addedIds = new Int32Array(0);
  private addedCells = new Int32Array(0);

  /** Empties the grid, for up to `count` discs whose ids are below `idEnd`. */
  reset(count: number, idEnd: number, scale: { cellSize: number; radiusLimit: number }): void {
    this.side = 1 << ((34 - Math.clz32(count)) >> 1);
    this.cellsPerLength = 1 / scale.cellSize;
    this.radiusLimit = scale.radiusLimit;
    this.size = this.largestRadius = 0;
    this.minX = this.minY = Infinity;
    this.maxX = this.maxY = -Infinity;
    const cells = this.side * this.side;
    if (cells >= this.starts.length) this.starts = new Int32Array(cells + 1);
    if (idEnd > this.slots.length) this.slots = grown(this.slots, idEnd);
    if (count > this.ids.length) {
      this.ids = grown(this.ids, count);
      this.addedIds = new Int32Array(this.ids.length);
      this.addedCells = new Int32Array(this.ids.length);
      this.discs = new Float64Array(this.ids.length * DISC_SIZE);
      this.addedDiscs = new Float64Array(this.discs.length);
    }
    this.starts.fill(0, 0, cells + 1);
    this.slots.fill(ABSENT);
  }

  /** Adds the disc round some bounds, unless it is too large. Queries see it after `pack`. */
  add(id: number, bounds: Bounds): boolean {
    const { x, y } = bounds;
    const radius = outerRadius(bounds);
    if (!(radius <= this.radiusLimit)) return false;
    const { side, cellsPerLength, addedDiscs } = this;
    const row = Math.floor(y * cellsPerLength) & (side - 1);
    const cell = row * side + (Math.floor(x * cellsPerLength) & (side - 1));
    const i = this.size++;
    addedDiscs[i * DISC_SIZE + X] = x;
    addedDiscs[i * DISC_SIZE + Y] = y;
    addedDiscs[i * DISC_SIZE + RADIUS] = radius;
    this.addedIds[i] = id;
    this.addedCells[i] = cell;
    this.starts[cell]++;
    if (radius > this.largestRadius) this.largestRadius = radius;
    if (x < this.minX) this.minX = x;
    if (x > this.maxX) this.maxX = x;
    if (y < this.minY) this.minY = y;
    if (y > this.maxY) this.maxY = y;
    return true;
  }

  /** A counting sort: each cell's count becomes its end, then falls to its start as its discs go in. */
  pack(): void {
    const { starts, discs, ids, slots, addedDiscs, addedIds, addedCells } = this;
    const cells = this.side * this.side;
    for (let cell = 0, sum = 0; cell <= cells; cell++) starts[cell] = sum += starts[cell];
    for (let i = 0; i < this.size; i++) {
      const slot = --starts[addedCells[i]];
      discs[slot * DISC_SIZE + X] = addedDiscs[i * DISC_SIZE + X];
      discs[slot * DISC_SIZE + Y] = addedDiscs[i * DISC_SIZE + Y];
      discs[slot * DISC_SIZE + RADIUS] = addedDiscs[i * DISC_SIZE + RADIUS];
      ids[slot] = addedIds[i];
      slots[addedIds[i]] = slot;
    }
  }

  /**
   * Resizes an id's disc about its old centre to cover new bounds, which is enough for a push.
   * Returns whether the grid still holds the id: a disc that would be too large is removed.
   */
  refit(id: number, bounds: Bounds): boolean {
    const disc = this.discOf(id);
    if (disc < 0) return false;
    const { discs } = this;
    const dx = bounds.x - discs[disc + X];
    const dy = bounds.y - discs[disc + Y];
    const radius = outerRadius(bounds) + Math.sqrt(dx * dx + dy * dy);
    if (radius <= this.radiusLimit) {
      discs[disc + RADIUS] = radius;
      if (radius > this.largestRadius) this.largestRadius = radius;
      return true;
    }
    // NaN fails every query's comparison.
    discs[disc + X] = NaN;
    this.slots[id] = ABSENT;
    this.size--;
    return false;
  }

  /** Appends the id of each disc that touches `bounds`, in no particular order. */
  gather(bounds: Bounds, into: RowList): void {
    const { side, cellsPerLength, starts } = this;
    const margin = (bounds.radius + this.largestRadius) * (1 + 16 * TOUCH_SLACK);
    const left = Math.floor(Math.max(this.minX, bounds.x - bounds.halfWidth - margin) * cellsPerLength);
    const right = Math.floor(Math.min(this.maxX, bounds.x + bounds.halfWidth + margin) * cellsPerLength);
    const top = Math.floor(Math.max(this.minY, bounds.y - bounds.halfDepth - margin) * cellsPerLength);
    const bottom = Math.floor(Math.min(this.maxY, bounds.y + bounds.halfDepth + margin) * cellsPerLength);
    if (right < left || bottom < top) return;
    const across = right - left < side ? (right - left + 1) | 0 : side;
    const down = bottom - top < side ? (bottom - top + 1) | 0 : side;
    const first = left & (side - 1);
    const end = first + across;
    if (into.length + this.size >= into.rows.length)
      into.rows = grown(into.rows, into.length + this.size + 1);
    for (let i = 0; i < down; i++) {
      const row = (((top | 0) + i) & (side - 1)) * side;
      this.gatherRun(starts[row + first], starts[row + Math.min(end, side)], bounds, into);
      if (end > side) this.gatherRun(starts[row], starts[row + end - side], bounds, into);
    }
  }

  /** Whether the grid holds an id, and its disc is clear of `bounds`, whose radius may be negative. */
  isClearOf(id: number, bounds: Bounds): boolean {
    const disc = this.discOf(id);
    if (disc < 0) return false;
    const { discs } = this;
    const gapX = positivePart(Math.abs(discs[disc + X] - bounds.x) - bounds.halfWidth);
    const gapY = positivePart(Math.abs(discs[disc + Y] - bounds.y) - bounds.halfDepth);
    const reach = (bounds.radius + discs[disc + RADIUS]) * (1 + 16 * TOUCH_SLACK);
    return gapX * gapX + gapY * gapY > reach * reach;
  }

  private discOf(id: number): number {
    return id < this.slots.length ? this.slots[id] * DISC_SIZE : ABSENT;
  }

  private gatherRun(from: number, to: number, bounds: Bounds, into: RowList): void {
    const { discs, ids } = this;
    const { x, y, halfWidth, halfDepth, radius } = bounds;
    const { rows } = into;
    let { length } = into;
    for (let slot = from; slot < to; slot++) {
      const disc = slot * DISC_SIZE;
      const gapX = positivePart(Math.abs(discs[disc + X] - x) - halfWidth);
      const gapY = positivePart(Math.abs(discs[disc + Y] - y) - halfDepth);
      const reach = (radius + discs[disc + RADIUS]) * (1 + 16 * TOUCH_SLACK);
      // Written always and kept only if it touches, since a branch here could not be predicted.
      rows[length] = ids[slot];
      length += +(gapX * gapX + gapY * gapY <= reach * reach);
    }
    into.length = length;
  }
}

/** The radius of the disc round some bounds, with room for rounding. */
export function outerRadius({ x, y, halfWidth, halfDepth, radius }: Bounds): number {
  const exact = radius + Math.sqrt(halfWidth * halfWidth + halfDepth * halfDepth);
  return exact + 16 * TOUCH_SLACK * (Math.abs(x) + Math.abs(y) + exact);
}
