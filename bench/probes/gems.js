// Two processes differ by about as much as this goal allows. So the fights share one, and take turns a tick at a time.
import { median, timeTicks } from '../harness/measure.js';
import { start } from '../scenes/chase/fusillade.js';

const PAIRS = 4;
const TICKS = 1200;

export function measure() {
  const fights = Array.from({ length: PAIRS }).flatMap(() =>
    [0, 10_000].map((gems) => ({ gems, fight: start({ chasers: 2000, side: 64, gems }) })),
  );
  const ticks = Array.from({ length: TICKS }, (_, tick) => {
    const times = { bare: 0, strewn: 0 };
    for (const { gems, fight } of tick % 2 ? fights : fights.toReversed())
      times[gems ? 'strewn' : 'bare'] += timeTicks(fight, { ticks: 1 })[0] / PAIRS;
    return times;
  });
  return {
    fusillade: {
      'ms without': median(ticks.map(({ bare }) => bare)),
      'ms with gems': median(ticks.map(({ strewn }) => strewn)),
      cost: median(ticks.map(({ bare, strewn }) => strewn / bare)),
    },
  };
}
