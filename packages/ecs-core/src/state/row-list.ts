import { grown } from './row-set.ts';

/** A growing list of rows. Nested users share one as a stack: note `length`, push, then restore it. */
export class RowList {
  rows = new Int32Array(0);
  length = 0;

  /** Becomes the first `length` of some rows. */
  copy(rows: Int32Array, length: number): void {
    const own = this.resize(length);
    for (let i = 0; i < length; i++) own[i] = rows[i];
  }

  /** Takes a length, and returns its rows for the caller to fill. */
  resize(length: number): Int32Array {
    if (length > this.rows.length) this.rows = grown(this.rows, length);
    this.length = length;
    return this.rows;
  }

  push(row: number): void {
    if (this.length === this.rows.length) this.rows = grown(this.rows, this.length + 1);
    this.rows[this.length++] = row;
  }
}
