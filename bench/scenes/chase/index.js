const USUAL = { chasers: 2000, side: 64 };

export const chasing = (setting) => async () =>
  (await import('./fusillade.js')).start({ ...USUAL, ...setting });

/** A crowd's cost changes as it gathers, so all contenders run the same ticks. */
const SAME_TICKS = { warmUp: { ticks: 300 }, turn: { ticks: 60 }, profile: { ticks: 120 } };

export const chases = [
  {
    name: 'chase',
    about: '2,000 chasers follow a moving hero through 64 × 64 tiles with pillars',
    contenders: { fusillade: chasing(), recast: async () => (await import('./recast.js')).start(USUAL) },
    baseline: 'recast',
    usesNewFeatures: true,
    plan: SAME_TICKS,
  },
  {
    name: 'chase-20k',
    about: 'chase, with ten times the chasers and area',
    contenders: { fusillade: chasing({ chasers: 20_000, side: 202 }), usual: chasing() },
    baseline: 'usual',
    usesNewFeatures: true,
    plan: SAME_TICKS,
  },
];
