import { getHeapStatistics } from 'node:v8';

/**
 * @typedef {object} Fight One contender's version of a scene.
 * @property {() => void} play The game's share of a tick: respawning and steering.
 * @property {() => void} step The engine's share.
 * @property {() => () => Record<string, number>} watch Starts counting, and returns a reader of the last tick's figures.
 */

export function percentile(samples, share) {
  return samples.toSorted((a, b) => a - b)[Math.ceil(share * samples.length) - 1];
}

/** Milliseconds for each tick, the game's share included. */
export function timeTicks(fight, ticks) {
  return Array.from({ length: ticks }, () => {
    const start = performance.now();
    fight.play();
    fight.step();
    return performance.now() - start;
  });
}

/** The bytes that a typical `step` allocates. The median ignores steps in which the collector ran. */
export function weighStep(fight, ticks) {
  const samples = Array.from({ length: ticks }, () => {
    fight.play();
    return heapGrowth(fight.step) - heapGrowth(idle);
  });
  return Math.max(0, percentile(samples, 0.5));
}

/** The mean of each figure over some ticks. Counting may add listeners, so it comes after all else. */
export function countWork(fight, ticks) {
  const read = fight.watch();
  const means = {};
  for (let tick = 0; tick < ticks; tick++) {
    timeTicks(fight, 1);
    for (const [name, count] of Object.entries(read())) means[name] = (means[name] ?? 0) + count / ticks;
  }
  return means;
}

/** Reading the heap's size allocates too, and weighing this shows how much. */
function idle() {}

function heapGrowth(action) {
  const before = getHeapStatistics().used_heap_size;
  action();
  return getHeapStatistics().used_heap_size - before;
}
