import type { RowSet } from '../state/row-set.ts';

const SIZE = 15;

/** A few values from across a set, whose quantiles tune an index whatever the unit and the outliers. */
export class Sample {
  readonly rows = new Int32Array(SIZE);
  /** The caller fills one for each of `rows`, then sorts. */
  readonly values = new Float64Array(SIZE);

  /** Picks evenly spaced members of a set that is not empty. */
  pick(from: RowSet): this {
    const first = from.next(0);
    for (let i = 0; i < SIZE; i++) this.rows[i] = from.next((first + ((from.end - first) * i) / SIZE) | 0);
    return this;
  }

  /** Takes the values from a column, and sorts them. */
  of(column: Float64Array): this {
    for (let i = 0; i < SIZE; i++) this.values[i] = column[this.rows[i]];
    return this.sort();
  }

  sort(): this {
    this.values.sort();
    return this;
  }

  get median(): number {
    return this.values[7];
  }

  /** Above all but the top eighth or so. */
  get high(): number {
    return this.values[12];
  }

  /** The width of the middle half. */
  get spread(): number {
    return this.values[11] - this.values[3];
  }
}
