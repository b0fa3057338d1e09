import { getHeapStatistics } from 'node:v8';
import { median } from './measure.js';

/** The bytes that a typical `step` allocates. The median ignores steps in which the collector ran. */
export function weighStep(fight, { ticks }) {
  const samples = Array.from({ length: ticks }, () => {
    fight.play();
    return heapGrowth(fight.step) - heapGrowth(idle);
  });
  return { 'bytes/step': Math.max(0, median(samples)) };
}

/** The heap and the typed arrays, without garbage. It needs `node --expose-gc`. */
export function retainedBytes() {
  // The buffers that one collection finds dead are only counted as freed after the next.
  globalThis.gc();
  globalThis.gc();
  // `external` includes WebAssembly memories, which `arrayBuffers` does not.
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

/** Reading the heap's size allocates too, and weighing this shows how much. */
function idle() {}

function heapGrowth(action) {
  const before = getHeapStatistics().used_heap_size;
  action();
  return getHeapStatistics().used_heap_size - before;
}
