import { bySurvival, type Gain } from '../lab/ranking.ts';
import { change, figure, type Table, withSpread } from './format.ts';
import { DPS, type Measure, meanOf, SURVIVED, spreadsOf } from './measures.ts';
import type { BuildResult } from './report.ts';

/** The modifiers that make any difference to one measure, best first. */
export interface Ranking {
  title: string;
  /** What the bars measure. */
  axis: string;
  bars: { modifier: string; value: number; margin: number; isOutlier: boolean }[];
  table: Table;
}

export const RANKING_KEY = 'Here ± is two standard errors: a gain within it may be luck.';

export const rankingsOf = (build: BuildResult) =>
  [damageRanking(build), survivalRanking(build)].filter(({ bars }) => bars.length > 0);

function damageRanking(build: BuildResult): Ranking {
  const ranked = build.modifiers
    .filter(({ addedDps, margin }) => addedDps !== 0 || margin > 0)
    .sort((a, b) => b.addedDps - a.addedDps);
  return {
    title: 'What one more modifier adds to damage',
    axis: 'Added damage per second',
    bars: ranked.map(({ modifier, addedDps, margin, outlier }) => ({
      modifier,
      value: addedDps,
      margin,
      isOutlier: outlier,
    })),
    table: {
      head: ['Modifier', ...encountersOf(build, DPS), 'Added DPS', 'Gain'],
      rows: ranked.map((result) => [result.modifier, ...cellsOf(build, DPS, result.addedDps, result)]),
    },
  };
}

function survivalRanking(build: BuildResult): Ranking {
  const ranked = build.modifiers
    .flatMap(({ modifier, survival }) => (survival ? [{ modifier, ...survival }] : []))
    .filter(({ addedSeconds, margin, healthSaved }) => addedSeconds !== 0 || margin > 0 || healthSaved !== 0)
    .sort(bySurvival);
  return {
    title: 'What one more modifier adds to survival',
    axis: 'Added seconds survived',
    bars: ranked.map(({ modifier, addedSeconds, margin, outlier }) => ({
      modifier,
      value: addedSeconds,
      margin,
      isOutlier: outlier,
    })),
    table: {
      head: ['Survival with', ...encountersOf(build, SURVIVED), 'Added seconds', 'Gain', 'Health saved/s'],
      rows: ranked.map((result) => [
        result.modifier,
        ...cellsOf(build, SURVIVED, result.addedSeconds, result),
        figure(result.healthSaved),
      ]),
    },
  };
}

const encountersOf = (build: BuildResult, measure: Measure) =>
  spreadsOf(build, measure).map(({ encounter }) => encounter);

function cellsOf(
  build: BuildResult,
  measure: Measure,
  added: number,
  { addedAgainst, margin }: Pick<Gain, 'addedAgainst' | 'margin'>,
) {
  const overall = meanOf(build, measure);
  return [
    ...spreadsOf(build, measure).map(({ mean }, i) => change(mean, mean + addedAgainst[i])),
    withSpread({ mean: added, deviation: margin }),
    change(overall, overall + added),
  ];
}
