// One contender's process. It is idle between requests, so contenders never compete while they are timed.
import { register } from 'node:module';
import { startContender } from '../scenes/index.js';
import { countWork, timeTicks } from './measure.js';
import { weighStep } from './memory.js';
import { timeStages } from './stages.js';

const measures = { timeTicks, timeStages, weighStep, countWork };
const [scene, contender, checkout] = process.argv.slice(2);
if (checkout) register('./earlier-build.js', import.meta.url, { data: checkout });
const fight = await startContender(scene, contender);

process.on('message', async ({ measure, length }) => process.send(await measures[measure](fight, length)));
process.send('ready');
