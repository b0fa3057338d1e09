// One contender's process. It is idle between requests, so contenders never compete for a core.
import { startContender } from '../scenes/index.js';
import { countWork, timeTicks, weighStep } from './measure.js';

const measures = { timeTicks, weighStep, countWork };
const fight = await startContender(...process.argv.slice(2));

process.on('message', ({ measure, ticks }) => process.send(measures[measure](fight, ticks)));
process.send('ready');
