// One contender's page. A page cannot weigh its heap finely enough to measure garbage.
import { start as fusillade } from '../../scenes/horde/fusillade.js';
import { start as handRolled } from '../../scenes/horde/hand-rolled.js';
import { countWork, timeTicks } from '../measure.js';

const contenders = { fusillade, 'hand-rolled': handRolled };
const measures = { timeTicks, countWork, weighStep: () => ({}) };

globalThis.start = (contender, shots) => {
  if (!crossOriginIsolated) throw new Error('The page is not isolated, so its clock is too coarse.');
  const fight = contenders[contender](shots);
  globalThis.ask = (measure, length) => measures[measure](fight, length);
};
