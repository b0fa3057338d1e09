// A race's turns are too short for a 99th percentile, and each starts with cold caches.
import { median, percentile, timeTicks } from '../harness/measure.js';
import { weighStep } from '../harness/memory.js';
import { TICK_RATE } from '../scenes/horde/arena.js';
import { startContender } from '../scenes/index.js';
import { runTicks } from '../scenes/run-ticks.js';

async function measureScene(scene) {
  const fight = await startContender(scene, 'fusillade');
  runTicks(fight, 300);
  const times = timeTicks(fight, { ticks: 1000 });
  const early = weighStep(fight, { ticks: 100 });
  runTicks(fight, 60 * TICK_RATE);
  return {
    'median ms': median(times),
    'p99 ms': percentile(times, 0.99),
    'bytes/step, early': early['bytes/step'],
    'bytes/step, late': weighStep(fight, { ticks: 100 })['bytes/step'],
  };
}

export async function measure() {
  return { 'horde-100k': await measureScene('horde-100k'), swarm: await measureScene('swarm') };
}
