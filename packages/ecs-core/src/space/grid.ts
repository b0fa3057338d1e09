import { TOUCH_SLACK } from '../limits.ts';
import type { RowList } from '../state/row-list.ts';
import { floats, ints, Table } from '../state/table.ts';

/** An axis-aligned box with rounded corners, in the ground plane. */
export class Bounds {
  x = 0;
  y = 0;
  halfWidth = 0;
  halfDepth = 0;
  radius = 0;
}

/** Long enough for the memory system to stream each column, and short enough to stay in the cache. */
export const BATCH_SIZE = 2048;

/** A batch of capsules, to be tested against an index in one call. */
export class Probes {
  /** The middle. */
  readonly x = new Float64Array(BATCH_SIZE);
  readonly y = new Float64Array(BATCH_SIZE);
  /** From the middle to one end. */
  readonly halfX = new Float64Array(BATCH_SIZE);
  readonly halfY = new Float64Array(BATCH_SIZE);
  /** The radius about that line, and of the disc round the whole. */
  readonly girth = new Float64Array(BATCH_SIZE);
  readonly reach = new Float64Array(BATCH_SIZE);
  /** 1 for one that may touch something. Tests only ever set it. */
  readonly near = new Int32Array(BATCH_SIZE);
  count = 0;
}

/** Each level's cells are this many times as wide as the last's. */
const LEVEL_RATIO = 8;
/** An item goes on the finest level where it is at most this many cells wide. */
const WIDEST_ITEM = 8;
const LEVELS = 30;
const ROW_STRIDE = 0x9e3779b1;
const LEVEL_STRIDE = 0x7feb352d;

/**
 * A hashed grid with coarser levels for larger items, so it has no edges and no favourite size.
 * Items fill the cells within `margin` of them, so a small disc needs one look-up, at its centre.
 * It only narrows down candidates: no outcome may depend on its layout or order.
 */
export class Grid {
  margin = 0;
  itemCount = 0;
  private readonly items = new Table({
    id: ints(),
    x: floats(),
    y: floats(),
    halfWidth: floats(),
    halfDepth: floats(),
    radius: floats(),
  });
  /** Linked lists of items, one a bucket. Entry 0 ends a list. */
  private readonly entries = new Table({ item: ints(), next: ints() });
  private entryCount = 1;
  private buckets = new Int32Array(0);
  private mask = 0;
  private readonly cellsPerLength = new Float64Array(LEVELS);
  /** One bit for each level that holds an item. */
  private levels = 0;
  /** By id, the last query that found it. Its rows are the ids in the grid. */
  private readonly seen = new Table({ query: floats() });
  private queries = 0;
  private readonly shortlist = new Int32Array(BATCH_SIZE + 1);
  private readonly firstEntries = new Int32Array(BATCH_SIZE + 1);

  /** How many different ids the items have. */
  get idCount(): number {
    return this.seen.rows.size;
  }

  /** Sets the scale of an empty grid. It holds until the next call. */
  tune(cellSize: number, margin: number): void {
    this.margin = margin;
    for (let level = 0, size = cellSize; level < LEVELS; level++, size *= LEVEL_RATIO) {
      this.cellsPerLength[level] = 1 / size;
    }
  }

  /** Empties the grid, with buckets enough for about `entries` filled cells. */
  reset(entries: number): void {
    const size = 1 << (32 - Math.clz32(Math.max(63, entries * 3)));
    if (size > this.buckets.length) this.buckets = new Int32Array(size);
    else this.buckets.fill(0, 0, size);
    this.mask = size - 1;
    this.itemCount = this.levels = 0;
    this.entryCount = 1;
    this.seen.rows.clear();
  }

  /** One id may be inserted several times, to cover a long or a moved thing. */
  insert(id: number, bounds: Bounds): void {
    const item = this.itemCount++;
    this.items.reserve(this.itemCount);
    this.seen.reserve(id + 1);
    this.seen.rows.add(id);
    const { x, y, halfWidth, halfDepth } = bounds;
    const scale = Math.abs(x) + Math.abs(y) + halfWidth + halfDepth + bounds.radius + this.margin;
    const radius = bounds.radius + 16 * TOUCH_SLACK * scale;
    const { columns } = this.items;
    columns.id[item] = id;
    columns.x[item] = x;
    columns.y[item] = y;
    columns.halfWidth[item] = halfWidth;
    columns.halfDepth[item] = halfDepth;
    columns.radius[item] = radius;

    const reachX = halfWidth + radius + this.margin;
    const reachY = halfDepth + radius + this.margin;
    const width = 2 * Math.max(reachX, reachY);
    let level = 0;
    while (level < LEVELS - 1 && width * this.cellsPerLength[level] > WIDEST_ITEM) level++;
    this.levels |= 1 << level;
    const perLength = this.cellsPerLength[level];
    const left = Math.trunc((x - reachX) * perLength);
    const top = Math.trunc((y - reachY) * perLength);
    const across = Math.min(WIDEST_ITEM + 1, Math.trunc((x + reachX) * perLength) - left) | 0;
    const down = Math.min(WIDEST_ITEM + 1, Math.trunc((y + reachY) * perLength) - top) | 0;
    this.entries.reserve(this.entryCount + (across + 1) * (down + 1));

    const { buckets, mask } = this;
    const { item: entryItem, next } = this.entries.columns;
    let entry = this.entryCount;
    for (let row = 0; row <= down; row++) {
      const start = cellKey(left | 0, ((top | 0) + row) | 0, level);
      for (let column = 0; column <= across; column++, entry++) {
        const bucket = (start + column) & mask;
        entryItem[entry] = item;
        next[entry] = buckets[bucket];
        buckets[bucket] = entry;
      }
    }
    this.entryCount = entry;
  }

  /** Sets `near` for each capsule that may touch an item, or is too large for one look-up to tell. */
  probe(probes: Probes): void {
    for (let rest = this.levels; rest !== 0; rest &= rest - 1) {
      this.refine(probes, this.shortlistOccupied(probes, 31 - Math.clz32(rest & -rest)));
    }
  }

  /** Appends the id of each item that may touch `bounds`, once, in no particular order. */
  gather(bounds: Bounds, into: RowList): void {
    this.queries++;
    const { buckets, mask } = this;
    const { item: entryItem, next } = this.entries.columns;
    const reachX = Math.max(0, bounds.halfWidth + bounds.radius - this.margin);
    const reachY = Math.max(0, bounds.halfDepth + bounds.radius - this.margin);
    for (let rest = this.levels; rest !== 0; rest &= rest - 1) {
      const level = 31 - Math.clz32(rest & -rest);
      const perLength = this.cellsPerLength[level];
      const left = Math.trunc((bounds.x - reachX) * perLength);
      const top = Math.trunc((bounds.y - reachY) * perLength);
      const across = Math.trunc((bounds.x + reachX) * perLength) - left + 1;
      const down = Math.trunc((bounds.y + reachY) * perLength) - top + 1;
      if (!(across * down <= this.itemCount)) {
        for (let item = 0; item < this.itemCount; item++) this.offer(item, bounds, into);
        return;
      }
      for (let row = 0; row < down; row++) {
        const start = cellKey(left | 0, ((top | 0) + row) | 0, level);
        for (let column = 0; column < across; column++) {
          for (let entry = buckets[(start + column) & mask]; entry !== 0; entry = next[entry]) {
            this.offer(entryItem[entry], bounds, into);
          }
        }
      }
    }
  }

  private offer(item: number, bounds: Bounds, into: RowList): void {
    const { columns } = this.items;
    const id = columns.id[item];
    const { query } = this.seen.columns;
    if (query[id] === this.queries) return;
    const gapX = positivePart(
      Math.abs(bounds.x - columns.x[item]) - bounds.halfWidth - columns.halfWidth[item],
    );
    const gapY = positivePart(
      Math.abs(bounds.y - columns.y[item]) - bounds.halfDepth - columns.halfDepth[item],
    );
    const reach = (bounds.radius + columns.radius[item]) * (1 + 16 * TOUCH_SLACK);
    if (gapX * gapX + gapY * gapY > reach * reach) return;
    query[id] = this.queries;
    into.push(id);
  }

  /** It has no branch, since occupancy is unpredictable. */
  private shortlistOccupied(probes: Probes, level: number): number {
    const { buckets, mask, margin, shortlist, firstEntries } = this;
    const { x, y, reach, near, count } = probes;
    const perLength = this.cellsPerLength[level];
    let listed = 0;
    for (let i = 0; i < count; i++) {
      const key = cellKey((x[i] * perLength) | 0, (y[i] * perLength) | 0, level);
      const entry = buckets[key & mask];
      near[i] |= +(reach[i] > margin);
      shortlist[listed] = i;
      firstEntries[listed] = entry;
      listed += -entry >>> 31;
    }
    return listed;
  }

  private refine(probes: Probes, listed: number): void {
    const { shortlist, firstEntries } = this;
    const { item: entryItem, next } = this.entries.columns;
    const { x, y, halfWidth, halfDepth, radius } = this.items.columns;
    const { x: probeX, y: probeY, reach, near } = probes;
    for (let k = 0; k < listed; k++) {
      const i = shortlist[k];
      for (let entry = firstEntries[k]; entry !== 0; entry = next[entry]) {
        const item = entryItem[entry];
        const gapX = positivePart(Math.abs(probeX[i] - x[item]) - halfWidth[item]);
        const gapY = positivePart(Math.abs(probeY[i] - y[item]) - halfDepth[item]);
        const limit = reach[i] + radius[item];
        if (gapX * gapX + gapY * gapY <= limit * limit) near[i] |= this.grazes(probes, i, item);
      }
    }
  }

  /** 1 unless the capsule clears the item sideways. */
  private grazes({ x, y, halfX, halfY, girth, reach }: Probes, i: number, item: number): number {
    const { columns } = this.items;
    const aside = Math.abs((columns.x[item] - x[i]) * halfY[i] - (columns.y[item] - y[i]) * halfX[i]);
    const corner =
      Math.abs(halfY[i]) * columns.halfWidth[item] + Math.abs(halfX[i]) * columns.halfDepth[item];
    // Both sides are scaled by the capsule's half length.
    const halfLength = reach[i] * (1 + TOUCH_SLACK) - girth[i];
    return +(aside <= (corner + (girth[i] + columns.radius[item]) * halfLength) * (1 + 16 * TOUCH_SLACK));
  }
}

const cellKey = (column: number, row: number, level: number) =>
  (column + Math.imul(row, ROW_STRIDE) + Math.imul(level, LEVEL_STRIDE)) | 0;

/** max(0, value), without a branch. */
export const positivePart = (value: number): number => (value + Math.abs(value)) * 0.5;
