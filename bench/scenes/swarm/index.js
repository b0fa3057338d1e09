import { horde } from '../horde/index.js';

const yardstick = 'hand-rolled horde-100k';

export const swarm = {
  name: 'swarm',
  about: 'a late-game build of 8 weapons and 20 modifiers, in a crowd of 2,000',
  contenders: {
    fusillade: async () => (await import('./fusillade.js')).start(),
    // No peer has procs or zones, so the scale is set by a fight that one can run.
    [yardstick]: horde(100_000).contenders['hand-rolled'],
  },
  baseline: yardstick,
};
