import * as Plot from '@observablehq/plot';
import { printable } from '../text.ts';
import { figure } from './format.ts';
import { type Measure, spreadsOf } from './measures.ts';
import type { Ranking } from './rankings.ts';
import { type BuildResult, titleOf } from './report.ts';

const WIDTH = 920;
const ROW_HEIGHT = 22;
const LONGEST_LABEL = 36;
const LABEL_LETTER_WIDTH = 7;
const ACCENT = '#3b6fd4';
const ALARM = '#d43b3b';

export const seriesColour = (index: number) =>
  ['#3b6fd4', '#e08a1e', '#2f9e6e', '#d4508a', '#8659c9', '#2aa7bd', '#96693f', '#7c8591'][index % 8];

function shortened(label: string): string {
  const letters = [...printable(label)];
  return letters.length > LONGEST_LABEL
    ? `${letters.slice(0, LONGEST_LABEL - 1).join('')}…`
    : letters.join('');
}

/** A chart with a row for each label. Rows are keyed by place, since two labels may shorten alike. */
function rowsOf(labels: string[]): Plot.PlotOptions {
  const shown = labels.map(shortened);
  return {
    width: WIDTH,
    height: 70 + ROW_HEIGHT * labels.length,
    marginTop: 28,
    marginBottom: 42,
    marginLeft: 16 + LABEL_LETTER_WIDTH * shown.reduce((most, { length }) => Math.max(most, length), 0),
    y: {
      type: 'band',
      domain: [...shown.keys()],
      tickFormat: (row: number) => shown[row],
      tickSize: 0,
      label: null,
      padding: 0.25,
    },
  };
}

/** A panel for each encounter. */
const panelsOf = ([first]: BuildResult[], measure: Measure): Plot.ScaleOptions => ({
  domain: spreadsOf(first, measure).map(({ encounter }) => encounter),
  tickFormat: shortened,
  label: null,
  padding: 0.12,
});

export function comparisonChart(document: Document, measure: Measure, builds: BuildResult[]): Element {
  const bars = builds.flatMap((build, row) =>
    spreadsOf(build, measure).map((spread) => ({ row, ...spread })),
  );
  return Plot.plot({
    document,
    ...rowsOf(builds.map(titleOf)),
    ariaLabel: `${measure.title} of each build against each encounter`,
    x: {
      label: measure.title,
      labelAnchor: 'center',
      labelArrow: false,
      grid: true,
      ticks: 4,
      nice: true,
    },
    fx: panelsOf(builds, measure),
    marks: [
      Plot.barX(bars, {
        x: 'mean',
        y: 'row',
        fx: 'encounter',
        fill: ACCENT,
        fillOpacity: 0.8,
        title: ({ mean }) => figure(mean),
      }),
      Plot.ruleY(bars, { x1: 'min', x2: 'max', y: 'row', fx: 'encounter', strokeWidth: 1.5 }),
      Plot.ruleX([0]),
    ],
  });
}

/** `series` lists the builds, in the order of their colours. */
export function sweepChart(
  document: Document,
  measure: Measure,
  builds: BuildResult[],
  series: string[],
): Element {
  const points = builds.flatMap(({ build, level, against }) =>
    spreadsOf({ against }, measure).map((spread) => ({
      build,
      colour: seriesColour(series.indexOf(build)),
      level,
      ...spread,
    })),
  );
  const place = { x: 'level', fx: 'encounter', z: 'build' };
  return Plot.plot({
    document,
    width: WIDTH,
    height: 320,
    marginTop: 44,
    marginBottom: 42,
    marginLeft: 56,
    ariaLabel: `${measure.title} at each level`,
    color: { type: 'identity' },
    x: {
      label: 'Level',
      labelAnchor: 'center',
      labelArrow: false,
      ticks: 5,
      inset: 8,
      tickFormat: (level: number) => (Number.isInteger(level) ? String(level) : ''),
      tickSize: 0,
    },
    y: { label: measure.title, labelArrow: false, grid: true, zero: true, nice: true },
    fx: panelsOf(builds, measure),
    marks: [
      Plot.areaY(points, { ...place, y1: 'min', y2: 'max', fill: 'colour', fillOpacity: 0.15 }),
      Plot.lineY(points, { ...place, y: 'mean', stroke: 'colour' }),
      Plot.dot(points, { ...place, y: 'mean', fill: 'colour', title: ({ mean }) => figure(mean) }),
      Plot.ruleY([0]),
    ],
  });
}

export function rankingChart(document: Document, ranking: Ranking): Element {
  const bars = ranking.bars.map(({ modifier, value, margin, isOutlier }, row) => ({
    row,
    modifier,
    value,
    low: value - margin,
    high: value + margin,
    colour: isOutlier ? ALARM : ACCENT,
  }));
  return Plot.plot({
    document,
    ...rowsOf(bars.map(({ modifier }) => modifier)),
    ariaLabel: ranking.title,
    color: { type: 'identity' },
    x: { label: ranking.axis, labelAnchor: 'center', labelArrow: false, grid: true, nice: true },
    marks: [
      Plot.barX(bars, {
        x: 'value',
        y: 'row',
        fill: 'colour',
        fillOpacity: 0.8,
        title: ({ value }) => figure(value),
      }),
      Plot.ruleY(bars, { x1: 'low', x2: 'high', y: 'row', strokeWidth: 1.5 }),
      Plot.ruleX([0]),
    ],
  });
}
