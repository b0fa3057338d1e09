// One contender's process. It is idle between requests, so contenders never compete while they are timed.
import { startContender } from '../scenes/index.js';
import { countWork, timeTicks } from './measure.js';
import { weighStep } from './memory.js';

const measures = { timeTicks, weighStep, countWork };
const fight = await startContender(...process.argv.slice(2));

process.on('message', ({ measure, length }) => process.send(measures[measure](fight, length)));
process.send('ready');
