import type { Bounds } from './shapes.ts';

/** The side of the map, in cells, as a power of two. */
const SMALLEST_SHIFT = 5;
const LARGEST_SHIFT = 12;

/**
 * One bit for each small cell that something is near. It is the first test that every shot takes, so it
 * is kept small enough for the cache. The world wraps round it, and far places that share a bit only cost time.
 */
export class Occupancy {
  /** The cell at (x, y) is bit `(x × perLength & mask) | (y × perLength & mask) << shift`. */
  bits = new Int32Array(32).fill(-1);
  perLength = 0;
  shift = SMALLEST_SHIFT;
  mask = (1 << SMALLEST_SHIFT) - 1;
  /** Things set the cells within this of them. */
  margin = 0;
  /** A box round the things that were too large to stamp. Every cell within it counts as set. */
  readonly outsized = { exists: false, left: 0, right: 0, top: 0, bottom: 0 };

  /** Empties it, and makes it at least so many cells wide if it can. */
  reset(side: number): void {
    this.outsized.exists = false;
    this.shift = Math.max(
      SMALLEST_SHIFT,
      Math.min(LARGEST_SHIFT, 32 - Math.clz32(Math.min(side, 1 << 30) - 1)),
    );
    this.mask = (1 << this.shift) - 1;
    const words = 1 << (2 * this.shift - 5);
    if (words > this.bits.length) this.bits = new Int32Array(words);
    else this.bits.fill(0, 0, words);
  }

  /** Makes it say "maybe" everywhere, for when there are too few shots to be worth filling it in. */
  saturate(): void {
    this.mask = 0;
    this.bits[0] = -1;
    this.outsized.exists = false;
  }

  stamp({ x, y, halfWidth, halfDepth, radius }: Bounds): void {
    const { bits, perLength, shift, mask } = this;
    // A little more, for the rounding of coordinates that are large.
    const reach =
      (radius + this.margin) * 1.000001 + 1e-12 * (Math.abs(x) + Math.abs(y) + halfWidth + halfDepth);
    const left = Math.trunc((x - halfWidth - reach) * perLength);
    const top = Math.trunc((y - halfDepth - reach) * perLength);
    const width = Math.trunc((x + halfWidth + reach) * perLength) - left + 1;
    const depth = Math.trunc((y + halfDepth + reach) * perLength) - top + 1;
    if (!(width <= mask && depth <= mask)) {
      const { outsized } = this;
      const { exists } = outsized;
      outsized.left = Math.min(exists ? outsized.left : Infinity, x - halfWidth - reach);
      outsized.right = Math.max(exists ? outsized.right : -Infinity, x + halfWidth + reach);
      outsized.top = Math.min(exists ? outsized.top : Infinity, y - halfDepth - reach);
      outsized.bottom = Math.max(exists ? outsized.bottom : -Infinity, y + halfDepth + reach);
      outsized.exists = true;
      return;
    }
    const firstRow = top | 0;
    const rows = depth | 0;
    for (let column = left | 0, rest = width | 0; rest > 0; ) {
      const length = Math.min(rest, 32 - (column & 31));
      const run = (-1 >>> (32 - length)) << column;
      for (let row = 0; row < rows; row++)
        bits[((column & mask) | (((firstRow + row) & mask) << shift)) >> 5] |= run;
      column = (column + length) | 0;
      rest -= length;
    }
  }
}
