// Replays the scenario on standard input, in whichever runtime runs this.
import { readFileSync } from 'node:fs';
import { replay } from './replay.js';

console.log(JSON.stringify(replay(readFileSync(0, 'utf8'))));
