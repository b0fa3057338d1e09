/** An earlier build takes seconds for one tick of a pile-up. */
const FEW_TICKS = {
  warmUp: { ticks: 1, milliseconds: 1000 },
  rounds: 3,
  turn: { ticks: 1, milliseconds: 100 },
  tally: { ticks: 1 },
};

const alone = (name, about, begin, plan) => ({
  name,
  about,
  contenders: { fusillade: async () => begin(await import('./fights.js')) },
  baseline: 'fusillade',
  plan,
});

export const crowds = [
  alone('crowd-packed', '5,000 slow, piercing shots in 2,000 packed bodies', ({ packed }) => packed()),
  alone(
    'crowd-pile-1k',
    '1,000 shots into 1,000 one-health enemies on one spot',
    ({ pileUp }) => pileUp(1000, 1000),
    FEW_TICKS,
  ),
  alone(
    'crowd-pile-10k',
    '100 shots into 10,000 one-health enemies on one spot',
    ({ pileUp }) => pileUp(100, 10_000),
    FEW_TICKS,
  ),
  alone('crowd-beam', 'a beam through a heap of 5,000 bodies', ({ beam }) => beam(), FEW_TICKS),
];
