import { TARGETS } from './arena.js';

export function horde(shots) {
  return {
    name: `horde-${shots < 1000 ? shots : `${shots / 1000}k`}`,
    about: `${shots.toLocaleString('en')} straight shots among ${TARGETS.toLocaleString('en')} moving targets`,
    contenders: {
      fusillade: async () => (await import('./fusillade.js')).start(shots),
      'hand-rolled': async () => (await import('./hand-rolled.js')).start(shots),
    },
    baseline: 'hand-rolled',
  };
}
