// Every tick counts here, so the same fight is run several times and each tick is taken at its best.
// What is slow in every run is the engine's doing, and not the machine's or the compiler's.
import { median, timeTicks } from '../harness/measure.js';
import { start } from '../scenes/chase/fusillade.js';

const RUNS = 8;
/** Long enough for a wave to cross the whole map. */
const TICKS = 720;

export function measure() {
  const runs = Array.from({ length: RUNS }, () =>
    timeTicks(start({ chasers: 2000, side: 1024 }), { ticks: TICKS }),
  );
  const times = runs[0].map((_, tick) => Math.min(...runs.map((run) => run[tick])));
  const longest = Math.max(...times);
  return {
    fusillade: {
      'first ms': times[0],
      'median ms': median(times),
      'longest ms': longest,
      'longest ÷ median': longest / median(times),
    },
  };
}
