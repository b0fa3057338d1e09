// Plays `swarm` for a long time, and fails if memory grows: node --expose-gc bench/soak.js [minutes]
import { retainedBytes } from './harness/memory.js';
import { readCount, refuse } from './harness/usage.js';
import { runTicks } from './scenes/run-ticks.js';
import { start } from './scenes/swarm/fusillade.js';
import { tally } from './scenes/tally.js';

const TICKS_A_MINUTE = 60 * 60;
/** Pools and compiled code reach their full size in this share of the run. */
const SETTLING = 0.25;
const MOST_GROWTH = 0.05;

if (!globalThis.gc) refuse('Run this with node --expose-gc.');
const minutes = readCount('minutes', process.argv[2] ?? 60);
const fight = start();
const kills = tally(fight.combat, 'kill');

const sizes = Array.from({ length: minutes }, (_, minute) => {
  runTicks(fight, TICKS_A_MINUTE);
  const bytes = retainedBytes();
  console.log(`minute ${minute + 1}: ${(bytes / 1e6).toFixed(2)} MB, ${kills()} enemies replaced`);
  return bytes;
});

const settled = sizes.slice(Math.floor(SETTLING * minutes));
const growth = Math.max(...settled) / settled[0] - 1;
console.log(
  `Once settled, memory grew by ${(100 * growth).toFixed(1)}%. The limit is ${100 * MOST_GROWTH}%.`,
);
if (growth > MOST_GROWTH) process.exitCode = 1;
