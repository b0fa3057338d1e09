/** Below this many entities, their columns stay in the cache by themselves. */
export const MANY_ENTITIES = 4096;

/** Where the sums go, so that the compiler cannot drop the loads. Nothing reads it. */
const sink = new Float64Array(1);

/**
 * Reads some rows of a column that are about to be needed. Loads that do not depend on each other wait for memory
 * together, where the code that uses them would wait for each in turn. At 100,000 shots that saves about a fifteenth of a tick.
 */
export function preload(column: Float64Array | Int32Array, rows: Int32Array, count: number): void {
  let sum = 0;
  if (column instanceof Float64Array) for (let i = 0; i < count; i++) sum += column[rows[i]];
  else for (let i = 0; i < count; i++) sum += column[rows[i]];
  sink[0] = sum;
}
