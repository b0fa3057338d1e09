/** An earlier build takes a quarter of a second for a tick, and the build-up has warmed the code already. */
const PLAN = {
  warmUp: { ticks: 1 },
  rounds: 5,
  turn: { ticks: 5 },
  tally: { ticks: 5 },
};

const build = (name, about, without) => ({
  name,
  about: `ten arsenal weapons at level 3 with ${about}, in a crowd of 1,500`,
  contenders: { fusillade: async () => (await import('./fight.js')).start(without) },
  baseline: 'fusillade',
  plan: PLAN,
});

export const lateGame = [
  build('late-30', '30 items', ['exploding_shots', 'shatter_point']),
  build('late-32', 'all 32 items', []),
];
