import { grown } from './row-set.ts';

/** A growing list of rows. Nested users share one as a stack: note `length`, push, then restore it. */
export class RowList {
  rows = new Int32Array(0);
  length = 0;

  push(row: number): void {
    if (this.length === this.rows.length) this.rows = grown(this.rows, this.length + 1);
    this.rows[this.length++] = row;
  }
}
