/** Below this many entities, their columns stay in the cache by themselves. */
export const CROWD = 4096;

/**
 * Reads values that are about to be needed. JavaScript has no prefetch instruction, but loads that
 * do not depend on each other wait for memory together, where the code that uses them would wait for each in turn.
 */
export class Prefetcher {
  /** The caller lists the rows here, up to `length` of them, and sets `count`. */
  readonly rows = new Int32Array(64);
  count = 0;
  /** Keeps the compiler from dropping the loads. */
  sum = 0;

  floats(column: Float64Array): this {
    const { rows, count } = this;
    let sum = 0;
    for (let i = 0; i < count; i++) sum += column[rows[i]];
    this.sum = sum;
    return this;
  }

  ints(column: Int32Array): this {
    const { rows, count } = this;
    let sum = 0;
    for (let i = 0; i < count; i++) sum ^= column[rows[i]];
    this.sum = sum;
    return this;
  }
}
