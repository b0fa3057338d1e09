import { againstHandRolled } from '../horde/index.js';

// No peer has procs or zones, so the scale is set by a fight that one can run.
export const swarm = againstHandRolled(
  'swarm',
  'a late-game build of 8 weapons and 20 modifiers, in a crowd of 2,000',
  async () => (await import('./fusillade.js')).start(),
);

export const swarmItems = {
  name: 'swarm-items',
  about: 'swarm with ten conditional lines, five derived procs and a shield on every enemy',
  contenders: {
    fusillade: async () => (await import('./fusillade.js')).startWithItems(),
    'fusillade swarm': swarm.contenders.fusillade,
  },
  baseline: 'fusillade swarm',
  usesNewFeatures: true,
};
