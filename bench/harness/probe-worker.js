// One probe's process.
import { PROBES } from '../probes/index.js';

const { measure } = PROBES.find(({ name }) => name === process.argv[2]);
process.send(await measure(), () => process.disconnect());
