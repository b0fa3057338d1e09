import { startChild } from './child.js';

/** Runs a probe in a fresh process, whose heap holds nothing else. */
export async function probe({ name }) {
  return { rows: await startChild('probe-worker.js', [name], ['--expose-gc']).answer() };
}
