import { refuse } from '../harness/usage.js';
import { horde } from './horde/index.js';
import { swarm } from './swarm/index.js';
import { variants } from './variants/index.js';

/**
 * @typedef {object} Scene
 * @property {string} name
 * @property {string} about
 * @property {Record<string, () => Promise<import('../harness/measure.js').Fight>>} contenders
 *   Each imports its code when called, so that a process loads only its own.
 * @property {string} baseline The contender that the others are compared with.
 */

/** @type {Scene[]} */
const SCENES = [horde(100), horde(1000), horde(10_000), horde(100_000), swarm, ...variants];

const listScenes = () => SCENES.map(({ name }) => name).join(', ');

/** A filter is a scene's name or the part before a dash: `horde` is every size of it. No filter is all. */
export function findScenes(filters) {
  if (filters.length === 0) return SCENES;
  return filters.flatMap((filter) => {
    const found = SCENES.filter(({ name }) => `${name}-`.startsWith(`${filter}-`));
    return found.length > 0 ? found : refuse(`No scene matches "${filter}". There are: ${listScenes()}.`);
  });
}

export function startContender(sceneName, name) {
  const { contenders } =
    SCENES.find((scene) => scene.name === sceneName) ?? refuse(`Name one of: ${listScenes()}.`);
  if (!Object.hasOwn(contenders, name)) refuse(`Name one of: ${Object.keys(contenders).join(', ')}.`);
  return contenders[name]();
}
