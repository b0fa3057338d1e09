import { ints, Table } from '../state/table.ts';
import { FURTHEST_PIXEL, ROUNDER } from './cell-layout.ts';
import type { Bounds } from './shapes.ts';

/** The side of the map, in pixels, as a power of two. */
const SMALLEST_SHIFT = 6;
const LARGEST_SHIFT = 12;

/** The pixel that a coordinate falls in, once it has been scaled by `perLength`. */
export const pixelOf = (scaled: number): number => scaled + ROUNDER - ROUNDER;

/**
 * A bitmap of the ground that something is near. It is the first test that every shot takes, so it is
 * kept small enough for the cache. The world wraps round it, and far places that share a bit only cost time.
 */
export class Occupancy {
  /** The pixel (column, row) is bit `column & mask | (row & mask) << shift`. */
  readonly table = new Table({ bits: ints() });
  perLength = 1;
  shift = SMALLEST_SHIFT;
  mask = (1 << SMALLEST_SHIFT) - 1;
  /** Things set the pixels within this of them. */
  margin = 0;
  /** A box round the things that were too large or too far away to stamp. It is empty if `left` > `right`. */
  readonly outsized = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };

  get hasOutsized(): boolean {
    return this.outsized.left <= this.outsized.right;
  }

  /** Empties or fills it, and makes it at least so many pixels wide if it can. */
  reset(side: number, isFull = false): void {
    const { outsized } = this;
    outsized.left = outsized.top = Infinity;
    outsized.right = outsized.bottom = -Infinity;
    this.shift = Math.max(SMALLEST_SHIFT, Math.min(LARGEST_SHIFT, 32 - Math.clz32(Math.max(1, side) - 1)));
    this.mask = (1 << this.shift) - 1;
    const words = 1 << (2 * this.shift - 5);
    this.table.reserve(words);
    this.table.columns.bits.fill(isFull ? -1 : 0, 0, words);
  }

  stamp(bounds: Bounds): void {
    const { x, y, halfWidth, halfDepth } = bounds;
    const { perLength, mask } = this;
    const reach = this.reachOf(bounds);
    const left = pixelOf((x - halfWidth - reach) * perLength);
    const top = pixelOf((y - halfDepth - reach) * perLength);
    const width = pixelOf((x + halfWidth + reach) * perLength) - left + 1;
    const depth = pixelOf((y + halfDepth + reach) * perLength) - top + 1;
    if (width <= mask && depth <= mask && Math.abs(left) + Math.abs(top) < FURTHEST_PIXEL)
      this.fill(left & mask, top & mask, width | 0, depth | 0);
    else this.addOutsized(bounds);
  }

  /** Sets a rectangle of pixels. */
  fill(left: number, top: number, width: number, depth: number): void {
    const { shift, mask } = this;
    const { bits } = this.table.columns;
    for (let column = left, rest = width; rest > 0; ) {
      const length = Math.min(rest, 32 - (column & 31));
      const run = (-1 >>> (32 - length)) << column;
      for (let row = top; row < top + depth; row++)
        bits[((column & mask) | ((row & mask) << shift)) >> 5] |= run;
      column += length;
      rest -= length;
    }
  }

  addOutsized(bounds: Bounds): void {
    const { outsized } = this;
    const { x, y, halfWidth, halfDepth } = bounds;
    const reach = this.reachOf(bounds);
    outsized.left = Math.min(outsized.left, x - halfWidth - reach);
    outsized.right = Math.max(outsized.right, x + halfWidth + reach);
    outsized.top = Math.min(outsized.top, y - halfDepth - reach);
    outsized.bottom = Math.max(outsized.bottom, y + halfDepth + reach);
  }

  /** It is a little more than the radius and the margin, for the rounding of large coordinates. */
  private reachOf({ x, y, halfWidth, halfDepth, radius }: Bounds): number {
    return (radius + this.margin) * 1.000001 + 1e-12 * (Math.abs(x) + Math.abs(y) + halfWidth + halfDepth);
  }
}
