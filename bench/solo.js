// Runs one contender in this process, for a profiler: node --cpu-prof bench/solo.js <scene> [contender] [ticks]
import { median, timeTicks } from './harness/measure.js';
import { readCount } from './harness/usage.js';
import { startContender } from './scenes/index.js';

const [scene, contender = 'fusillade', ticks = 3000] = process.argv.slice(2);
const times = timeTicks(await startContender(scene, contender), { ticks: readCount('ticks', ticks) });

console.log(`${scene}, ${contender}: median ${median(times).toFixed(3)} ms a tick`);
