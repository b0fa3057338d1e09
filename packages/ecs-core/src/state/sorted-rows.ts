import { grown } from './row-set.ts';

/** Runs this short are sorted by insertion before they are merged. */
const SHORT_RUN = 8;

/** A list of rows that sorts itself by two columns, without allocating. */
export class SortedRows {
  rows = new Int32Array(0);
  length = 0;
  private spare = new Int32Array(0);

  push(row: number): void {
    if (this.length === this.rows.length) {
      this.rows = grown(this.rows, this.length + 1);
      this.spare = new Int32Array(this.rows.length);
    }
    this.rows[this.length++] = row;
  }

  /** Puts the rows in order of `keys`, and equals in order of `ties`. A list that is in order takes linear time. */
  sort(keys: Float64Array, ties: Int32Array): void {
    const { length } = this;
    for (let from = 0; from < length; from += SHORT_RUN)
      this.insertAll(from, Math.min(length, from + SHORT_RUN), keys, ties);
    for (let width = SHORT_RUN; width < length; width *= 2) {
      for (let from = 0; from + width < length; from += 2 * width)
        this.merge(from, from + width, Math.min(length, from + 2 * width), keys, ties);
    }
  }

  private insertAll(from: number, to: number, keys: Float64Array, ties: Int32Array): void {
    const { rows } = this;
    for (let i = from + 1; i < to; i++) {
      const row = rows[i];
      let place = i;
      for (; place > from && precedes(row, rows[place - 1], keys, ties); place--)
        rows[place] = rows[place - 1];
      rows[place] = row;
    }
  }

  private merge(from: number, middle: number, to: number, keys: Float64Array, ties: Int32Array): void {
    const { rows, spare } = this;
    if (!precedes(rows[middle], rows[middle - 1], keys, ties)) return;
    for (let i = from; i < middle; i++) spare[i] = rows[i];
    for (let left = from, right = middle, place = from; left < middle; place++)
      rows[place] =
        right < to && precedes(rows[right], spare[left], keys, ties) ? rows[right++] : spare[left++];
  }
}

const precedes = (a: number, b: number, keys: Float64Array, ties: Int32Array): boolean =>
  keys[a] < keys[b] || (keys[a] === keys[b] && ties[a] < ties[b]);
