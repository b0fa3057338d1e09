/** Arrays grow by this factor: little is wasted, and each value is still copied only a few times. */
export const GROWTH = 1.25;

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The first `length` of some rows. */
export interface Rows {
  readonly rows: Int32Array;
  readonly length: number;
}

/** A copy of `array` with room for `length` items, and some to spare. */
export function grown<T extends Float64Array | Int32Array | Uint32Array>(array: T, length: number): T {
  const Type = array.constructor as new (length: number) => T;
  const larger = new Type(Math.max(length, 16, Math.ceil(array.length * GROWTH)));
  larger.set(array);
  return larger;
}

/**
 * A set of rows, one bit each. It is always walked upwards and hands out the lowest free row,
 * so order depends on what is in it and never on its history or capacity.
 */
export class RowSet {
  size = 0;
  /** One past the highest member. */
  end = 0;
  private words = new Int32Array(0);
  /** One bit for each word with no room left. */
  private full = new Int32Array(0);
  /** Every row from 1 to the one before this is a member. */
  private packedEnd = 1;

  /** How many rows it has room for. */
  get capacity(): number {
    return 32 * this.words.length;
  }

  has(row: number): boolean {
    return row < this.end && (this.words[row >> 5] & (1 << row)) !== 0;
  }

  /** 1 for a member, and otherwise 0. */
  bit(row: number): number {
    return row < this.end ? (this.words[row >> 5] >>> row) & 1 : 0;
  }

  /** The 32 rows from `base`, a multiple of 32, as bits. */
  word(base: number): number {
    return base < this.end ? this.words[base >> 5] : 0;
  }

  add(row: number): void {
    const word = row >> 5;
    if (word >= this.words.length) this.reserve(row + 1);
    const { words } = this;
    const before = words[word];
    const after = before | (1 << row);
    if (after === before) return;
    words[word] = after;
    this.full[word >> 5] |= +(after === -1) << word;
    if (row >= this.end) this.end = row + 1;
    this.size++;
  }

  delete(row: number): void {
    if (row >= this.end) return;
    const { words } = this;
    const word = row >> 5;
    const before = words[word];
    const after = before & ~(1 << row);
    if (after === before) return;
    words[word] = after;
    this.full[word >> 5] &= ~(1 << word);
    if (row < this.packedEnd && row > 0) this.packedEnd = row;
    if (--this.size === 0) this.end = 0;
    else if (row + 1 === this.end) this.findEnd(word);
  }

  addAll({ rows, length }: Rows): void {
    for (let i = 0; i < length; i++) this.add(rows[i]);
  }

  deleteAll({ rows, length }: Rows): void {
    for (let i = 0; this.size > 0 && i < length; i++) this.delete(rows[i]);
  }

  deleteRange(from: number, to: number): void {
    const { words, full } = this;
    let deleted = 0;
    for (let row = from; row < Math.min(to, this.end); row = (row | 31) + 1) {
      const word = row >> 5;
      const range = (-1 << row) & (to > (row | 31) ? -1 : ~(-1 << to));
      deleted += countBits(words[word] & range);
      words[word] &= ~range;
      full[word >> 5] &= ~(1 << word);
    }
    this.shrink(deleted);
  }

  clear(): void {
    if (this.size === 0) return;
    const words = (this.end + 31) >> 5;
    this.words.fill(0, 0, words);
    this.full.fill(0, 0, (words + 31) >> 5);
    this.size = 0;
    this.end = 0;
    this.packedEnd = 1;
  }

  /** The lowest member at or above `from`, or −1. Rows may be added and deleted during a walk. */
  next(from: number): number {
    if (from >= this.end) return -1;
    let word = from >> 5;
    let bits = this.words[word] & (-1 << from);
    while (bits === 0) bits = this.words[++word];
    return word * 32 + lowestBit(bits);
  }

  /** The lowest row at or above `from` that is not a member. */
  nextFree(from: number): number {
    if (from >= this.end) return from;
    const free = ~this.words[from >> 5] & (-1 << from);
    if (free !== 0) return (from & ~31) + lowestBit(free);
    let word = (from >> 5) + 1;
    while (word * 32 < this.end) {
      const open = ~this.full[word >> 5] & (-1 << word);
      if (open !== 0) return this.nextFree(((word & ~31) + lowestBit(open)) * 32);
      word = (word | 31) + 1;
    }
    return this.end;
  }

  /** The lowest row but 0 that is not a member. It starts from where the last search ended. */
  firstFree(): number {
    this.packedEnd = this.nextFree(this.packedEnd);
    return this.packedEnd;
  }

  /** Writes the members in [from, to), both multiples of 32, to `into` at `at`. Returns the new end of `into`. */
  list(from: number, to: number, into: Int32Array, at: number): number {
    const { words } = this;
    const last = Math.min(to, this.end);
    let count = at;
    for (let base = from; base < last; base += 32) {
      let bits = words[base >> 5];
      if (bits === -1) for (let row = base; row < base + 32; row++) into[count++] = row;
      else for (; bits !== 0; bits &= bits - 1) into[count++] = base + lowestBit(bits);
    }
    return count;
  }

  /** The members as pairs of a first row and a count. */
  toRuns(): Int32Array {
    const runs: number[] = [];
    for (let first = this.next(0), end = 0; first >= 0; first = this.next(end)) {
      end = this.nextFree(first);
      runs.push(first, end - first);
    }
    return new Int32Array(runs);
  }

  /** Replaces the members. The runs are in order. */
  setRuns(runs: Int32Array): void {
    this.clear();
    for (let i = 0; i < runs.length; i += 2) {
      for (let row = runs[i], end = row + runs[i + 1]; row < end; row++) {
        this.add(row);
        if ((row & 31) !== 0 || row + 32 > end) continue;
        // The rest of a whole word, all but its last bit, at once.
        this.words[row >> 5] = 0x7fffffff;
        this.size += 30;
        row += 30;
        this.end = row + 1;
      }
    }
  }

  /** Allocates, so not for use in a tick. */
  *[Symbol.iterator](): Generator<number> {
    for (let row = this.next(0); row >= 0; row = this.next(row + 1)) yield row;
  }

  /** Makes room for rows below `capacity`. */
  reserve(capacity: number): void {
    if (capacity <= this.capacity) return;
    this.words = grown(this.words, (capacity + 31) >> 5);
    this.full = grown(this.full, (this.words.length >> 5) + 1);
  }

  /** Kernels read a set as one column, with 32 rows in each number. */
  numberColumns(): [name: string, column: Int32Array][] {
    return [['words', this.words]];
  }

  replaceColumns(copyOf: <T extends Int32Array>(column: T) => T): void {
    this.words = copyOf(this.words);
  }

  private shrink(deleted: number): void {
    if (deleted === 0) return;
    this.packedEnd = 1;
    this.size -= deleted;
    if (this.size === 0) this.end = 0;
    else this.findEnd((this.end - 1) >> 5);
  }

  private findEnd(from: number): void {
    let word = from;
    while (this.words[word] === 0) word--;
    this.end = word * 32 + 32 - Math.clz32(this.words[word]);
  }
}
