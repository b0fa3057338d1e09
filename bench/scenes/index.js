import { refuse } from '../harness/usage.js';
import { chases } from './chase/index.js';
import { crowds } from './crowds/index.js';
import { hordeEveryWay, inChromium, SIZES } from './horde/index.js';
import { lateGame } from './late-game/index.js';
import { levels } from './level/index.js';
import { peers } from './peers/index.js';
import { swarm, swarmItems } from './swarm/index.js';
import { variants } from './variants/index.js';

/**
 * @typedef {object} Scene
 * @property {string} name
 * @property {string} about
 * @property {Record<string, () => Promise<import('../harness/measure.js').Fight>>} contenders
 *   Each imports its code when called, so that a process loads only its own.
 * @property {string} baseline The contender that the others are compared with.
 * @property {object} [plan] Replaces the run's own warm-up, rounds and turns.
 * @property {{ shots: number }} [chromium] Its contenders are those of a `horde` of this size, run in a browser.
 */

/** @type {Scene[]} */
export const SCENES = [
  ...SIZES.map(hordeEveryWay),
  ...SIZES.map(inChromium),
  peers(10_000),
  peers(100_000),
  swarm,
  swarmItems,
  ...lateGame,
  ...variants,
  ...levels,
  ...crowds,
  ...chases,
];

const listScenes = () => SCENES.map(({ name }) => name).join(', ');

export function startContender(sceneName, name) {
  const { contenders } =
    SCENES.find((scene) => scene.name === sceneName) ?? refuse(`Name one of: ${listScenes()}.`);
  if (!Object.hasOwn(contenders, name)) refuse(`Name one of: ${Object.keys(contenders).join(', ')}.`);
  return contenders[name]();
}
