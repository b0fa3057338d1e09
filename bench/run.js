// Runs the scenes that are named, or all of them: node bench/run.js [--quick] [--rounds n] [--ticks n] [name…]
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { race } from './harness/race.js';
import { report } from './harness/report.js';
import { readCount } from './harness/usage.js';
import { findScenes } from './scenes/index.js';

const FULL = { warmUp: 600, rounds: 10, ticks: 100 };
const QUICK = { warmUp: 240, rounds: 2, ticks: 20 };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { quick: { type: 'boolean' }, rounds: { type: 'string' }, ticks: { type: 'string' } },
});
const { warmUp, rounds, ticks } = values.quick ? QUICK : FULL;
const plan = {
  warmUp,
  rounds: readCount('--rounds', values.rounds ?? rounds),
  ticks: readCount('--ticks', values.ticks ?? ticks),
};
const scenes = findScenes(positionals);

console.log(`Node ${process.version} on ${cpus()[0]?.model}: ${plan.rounds} rounds of ${plan.ticks} ticks`);
for (const scene of scenes) report(scene, await race(scene, plan));
