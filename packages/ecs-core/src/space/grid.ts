import { TOUCH_SLACK } from '../limits.ts';
import type { RowList } from '../state/row-list.ts';
import { grown, lowestBit } from '../state/row-set.ts';
import { floats, Table } from '../state/table.ts';
import { ENTRY_SIZE, HALF_DEPTH, HALF_WIDTH, ID, ITEM_SIZE, NEXT, RADIUS, X, Y } from './grid-layout.ts';
import { type Bounds, type Capsule, positivePart } from './shapes.ts';

/** Each tier's cells are this many times as wide as the last's. */
const TIER_RATIO = 8;
/** An item goes on the finest tier where it is at most this many cells wide. */
const WIDEST_ITEM = 8;
const TIERS = 30;
const ROW_STRIDE = 0x9e3779b1;
const TIER_STRIDE = 0x7feb352d;

/**
 * A hashed grid with coarser tiers for larger items, so it has no edges and no favourite size.
 * Items fill the cells within `margin` of them, so a small disc needs one look-up, at its centre.
 * It only narrows down candidates: no outcome may depend on its layout or order.
 */
export class Grid {
  margin = 0;
  itemCount = 0;
  private items = new Float64Array(0);
  /** Linked lists, one a bucket. An entry is where an item starts, then where the next entry does, or 0. */
  private entries = new Int32Array(0);
  private entriesEnd = ENTRY_SIZE;
  private buckets = new Int32Array(0);
  private mask = 0;
  private readonly cellsPerLength = new Float64Array(TIERS);
  /** One bit for each tier that holds an item. */
  private tiers = 0;
  /** By id, the last query that found it. Its rows are the ids in the grid. */
  private readonly seen = new Table({ query: floats() });
  private queries = 0;

  /** How many different ids the items have. */
  get idCount(): number {
    return this.seen.rows.size;
  }

  /** Sets the scale of an empty grid. It holds until the next call. */
  tune(cellSize: number, margin: number): void {
    this.margin = margin;
    for (let tier = 0, size = cellSize; tier < TIERS; tier++, size *= TIER_RATIO) {
      this.cellsPerLength[tier] = 1 / size;
    }
  }

  /** Empties the grid, with buckets enough for about `entries` filled cells. */
  reset(entries: number): void {
    const size = 1 << (32 - Math.clz32(Math.max(63, entries * 3)));
    if (size > this.buckets.length) this.buckets = new Int32Array(size);
    else this.buckets.fill(0, 0, size);
    this.mask = size - 1;
    this.itemCount = this.tiers = 0;
    this.entriesEnd = ENTRY_SIZE;
    this.seen.rows.clear();
  }

  /** One id may be inserted several times, to cover a long or a moved thing. */
  insert(id: number, bounds: Bounds): void {
    const item = this.itemCount++ * ITEM_SIZE;
    if (item + ITEM_SIZE > this.items.length) this.items = grown(this.items, item + ITEM_SIZE);
    this.seen.reserve(id + 1);
    this.seen.rows.add(id);
    const { x, y, halfWidth, halfDepth } = bounds;
    const scale = Math.abs(x) + Math.abs(y) + halfWidth + halfDepth + bounds.radius + this.margin;
    const radius = bounds.radius + 16 * TOUCH_SLACK * scale;
    const { items } = this;
    items[item + X] = x;
    items[item + Y] = y;
    items[item + HALF_WIDTH] = halfWidth;
    items[item + HALF_DEPTH] = halfDepth;
    items[item + RADIUS] = radius;
    items[item + ID] = id;

    const reachX = halfWidth + radius + this.margin;
    const reachY = halfDepth + radius + this.margin;
    const width = 2 * Math.max(reachX, reachY);
    let tier = 0;
    while (tier < TIERS - 1 && width * this.cellsPerLength[tier] > WIDEST_ITEM) tier++;
    this.tiers |= 1 << tier;
    const perLength = this.cellsPerLength[tier];
    const left = Math.trunc((x - reachX) * perLength);
    const top = Math.trunc((y - reachY) * perLength);
    const across = Math.min(WIDEST_ITEM + 1, Math.trunc((x + reachX) * perLength) - left) | 0;
    const down = Math.min(WIDEST_ITEM + 1, Math.trunc((y + reachY) * perLength) - top) | 0;
    let entry = this.entriesEnd;
    this.entriesEnd += (across + 1) * (down + 1) * ENTRY_SIZE;
    if (this.entriesEnd > this.entries.length) this.entries = grown(this.entries, this.entriesEnd);

    const { buckets, mask, entries } = this;
    for (let row = 0; row <= down; row++) {
      const start = cellKey(left | 0, ((top | 0) + row) | 0, tier);
      for (let column = 0; column <= across; column++, entry += ENTRY_SIZE) {
        const bucket = (start + column) & mask;
        entries[entry] = item;
        entries[entry + NEXT] = buckets[bucket];
        buckets[bucket] = entry;
      }
    }
  }

  /** Whether a capsule may touch any item. */
  probe(capsule: Capsule): boolean {
    const { buckets, entries, items } = this;
    const { x, y, reach } = capsule;
    if (reach > this.margin) return this.tiers !== 0;
    for (let rest = this.tiers; rest !== 0; rest &= rest - 1) {
      const tier = lowestBit(rest);
      const perLength = this.cellsPerLength[tier];
      const key = cellKey((x * perLength) | 0, (y * perLength) | 0, tier);
      for (let entry = buckets[key & this.mask]; entry !== 0; entry = entries[entry + NEXT]) {
        const item = entries[entry];
        const gapX = positivePart(Math.abs(x - items[item + X]) - items[item + HALF_WIDTH]);
        const gapY = positivePart(Math.abs(y - items[item + Y]) - items[item + HALF_DEPTH]);
        const limit = reach + items[item + RADIUS];
        if (!(gapX * gapX + gapY * gapY > limit * limit || this.passes(capsule, item))) return true;
      }
    }
    return false;
  }

  /** Appends the id of each item that may touch `bounds`, once, in no particular order. */
  gather(bounds: Bounds, into: RowList): void {
    this.queries++;
    const { buckets, mask, entries } = this;
    const reachX = Math.max(0, bounds.halfWidth + bounds.radius - this.margin);
    const reachY = Math.max(0, bounds.halfDepth + bounds.radius - this.margin);
    for (let rest = this.tiers; rest !== 0; rest &= rest - 1) {
      const tier = lowestBit(rest);
      const perLength = this.cellsPerLength[tier];
      const left = Math.trunc((bounds.x - reachX) * perLength);
      const top = Math.trunc((bounds.y - reachY) * perLength);
      const across = Math.trunc((bounds.x + reachX) * perLength) - left + 1;
      const down = Math.trunc((bounds.y + reachY) * perLength) - top + 1;
      if (!(across * down <= this.itemCount)) {
        for (let i = 0; i < this.itemCount; i++) this.offer(i * ITEM_SIZE, bounds, into);
        return;
      }
      for (let row = 0; row < down; row++) {
        const start = cellKey(left | 0, ((top | 0) + row) | 0, tier);
        for (let column = 0; column < across; column++) {
          for (let entry = buckets[(start + column) & mask]; entry !== 0; entry = entries[entry + NEXT]) {
            this.offer(entries[entry], bounds, into);
          }
        }
      }
    }
  }

  private offer(item: number, bounds: Bounds, into: RowList): void {
    const { items } = this;
    const gapX = positivePart(
      Math.abs(bounds.x - items[item + X]) - bounds.halfWidth - items[item + HALF_WIDTH],
    );
    const gapY = positivePart(
      Math.abs(bounds.y - items[item + Y]) - bounds.halfDepth - items[item + HALF_DEPTH],
    );
    const reach = (bounds.radius + items[item + RADIUS]) * (1 + 16 * TOUCH_SLACK);
    if (!(gapX * gapX + gapY * gapY > reach * reach)) this.listOnce(item, into);
  }

  private listOnce(item: number, into: RowList): void {
    const id = this.items[item + ID] | 0;
    const { query } = this.seen.columns;
    if (query[id] === this.queries) return;
    query[id] = this.queries;
    into.push(id);
  }

  /** Whether the capsule clears the item sideways. */
  private passes({ x, y, halfX, halfY, radius, reach }: Capsule, item: number): boolean {
    const { items } = this;
    const aside = Math.abs((items[item + X] - x) * halfY - (items[item + Y] - y) * halfX);
    const corner = Math.abs(halfY) * items[item + HALF_WIDTH] + Math.abs(halfX) * items[item + HALF_DEPTH];
    // Both sides are scaled by the capsule's half length.
    const halfLength = reach * (1 + TOUCH_SLACK) - radius;
    return aside > (corner + (radius + items[item + RADIUS]) * halfLength) * (1 + 16 * TOUCH_SLACK);
  }
}

const cellKey = (column: number, row: number, tier: number) =>
  (column + Math.imul(row, ROW_STRIDE) + Math.imul(tier, TIER_STRIDE)) | 0;
