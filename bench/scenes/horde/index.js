import { TARGETS } from './arena.js';

export const SIZES = [100, 1000, 10_000, 100_000];

export const sizeName = (shots) => (shots < 1000 ? `${shots}` : `${shots / 1000}k`);

export function horde(shots) {
  return {
    name: `horde-${sizeName(shots)}`,
    about: `${shots.toLocaleString('en')} straight shots among ${TARGETS.toLocaleString('en')} moving targets`,
    contenders: {
      fusillade: async () => (await import('./fusillade.js')).start(shots),
      'hand-rolled': async () => (await import('./hand-rolled.js')).start(shots),
    },
    baseline: 'hand-rolled',
  };
}

/** `horde`, also with the slower ways to run it. */
export function hordeEveryWay(shots) {
  const plain = horde(shots);
  const starter = (variant) => async () => (await import('./fusillade.js')).start(shots, variant);
  const others = {
    'fusillade, spawn': starter({ usesSpawn: true }),
    'fusillade, plain': starter({ options: { kernels: 'plain' } }),
  };
  return { ...plain, contenders: { ...plain.contenders, ...others } };
}

export function inChromium(shots) {
  const plain = horde(shots);
  return {
    ...plain,
    name: `chromium-${sizeName(shots)}`,
    about: `${plain.name}, in Chromium`,
    chromium: { shots },
  };
}

/** Makes scenes that set a fight of Fusillade's against one contender of a plain horde. */
export function against(contender, shots) {
  const { name: scene, contenders } = horde(shots);
  const baseline = `${contender} ${scene}`;
  return (name, about, fusillade) => ({
    name,
    about,
    contenders: { fusillade, [baseline]: contenders[contender] },
    baseline,
  });
}

export const againstHandRolled = against('hand-rolled', 100_000);
