// What is measured alike in Node and in a browser.
import { runTicks } from '../scenes/run-ticks.js';

/**
 * @typedef {object} Fight One contender's version of a scene.
 * @property {() => void} play The game's share of a tick: respawning and steering.
 * @property {() => void} step The engine's share.
 * @property {() => () => Record<string, number>} watch Starts counting, and returns a reader of the last tick's figures.
 */

export function percentile(samples, share) {
  return samples.toSorted((a, b) => a - b)[Math.ceil(share * samples.length) - 1];
}

export const median = (samples) => percentile(samples, 0.5);

/**
 * Milliseconds for each tick, the game's share included, for at least so many ticks and milliseconds.
 * Under a coarse clock, each sample is the mean of a `batch`.
 */
export function timeTicks(fight, { ticks, milliseconds = 0, batch = 1 }) {
  const times = [];
  const deadline = performance.now() + milliseconds;
  while (times.length * batch < ticks || performance.now() < deadline) {
    const start = performance.now();
    runTicks(fight, batch);
    times.push((performance.now() - start) / batch);
  }
  return times;
}

/** The mean of each figure over some ticks. Counting may add listeners, so it comes after all else. */
export function countWork(fight, { ticks }) {
  const read = fight.watch();
  const means = {};
  for (let tick = 0; tick < ticks; tick++) {
    runTicks(fight, 1);
    for (const [name, count] of Object.entries(read())) means[name] = (means[name] ?? 0) + count / ticks;
  }
  return means;
}
