import * as Plot from '@observablehq/plot';
import { printable } from '../text.ts';
import { figure } from './format.ts';
import { type BuildResult, type Report, titleOf } from './report.ts';
import { rankedOf } from './tables.ts';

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

export function comparisonChart(document: Document, { encounters }: Report, builds: BuildResult[]): Element {
  const bars = builds.flatMap((build, row) =>
    build.against.map(({ encounter, dps }) => ({ row, encounter, ...dps })),
  );
  return Plot.plot({
    document,
    ...rowsOf(builds.map(titleOf)),
    ariaLabel: 'Damage per second of each build against each encounter',
    x: {
      label: 'Damage per second',
      labelAnchor: 'center',
      labelArrow: false,
      grid: true,
      ticks: 4,
      nice: true,
    },
    fx: { domain: encounters.map(({ name }) => name), label: null, padding: 0.12 },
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
export function sweepChart(document: Document, { encounters, builds }: Report, series: string[]): Element {
  const points = builds.flatMap(({ build, level, against }) =>
    against.map(({ encounter, dps }) => ({
      build,
      colour: seriesColour(series.indexOf(build)),
      level,
      encounter,
      ...dps,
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
    ariaLabel: 'Damage per second at each level',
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
    y: { label: 'DPS', labelArrow: false, grid: true, zero: true, nice: true },
    fx: { domain: encounters.map(({ name }) => name), label: null, padding: 0.12 },
    marks: [
      Plot.areaY(points, { ...place, y1: 'min', y2: 'max', fill: 'colour', fillOpacity: 0.15 }),
      Plot.lineY(points, { ...place, y: 'mean', stroke: 'colour' }),
      Plot.dot(points, { ...place, y: 'mean', fill: 'colour', title: ({ mean }) => figure(mean) }),
      Plot.ruleY([0]),
    ],
  });
}

export function rankingChart(document: Document, build: BuildResult): Element {
  const bars = rankedOf(build).map(({ modifier, addedDps, margin, outlier }, row) => ({
    row,
    modifier,
    addedDps,
    low: addedDps - margin,
    high: addedDps + margin,
    colour: outlier ? ALARM : ACCENT,
  }));
  return Plot.plot({
    document,
    ...rowsOf(bars.map(({ modifier }) => modifier)),
    ariaLabel: 'Damage per second that each modifier adds',
    color: { type: 'identity' },
    x: { label: 'Added damage per second', labelAnchor: 'center', labelArrow: false, grid: true, nice: true },
    marks: [
      Plot.barX(bars, {
        x: 'addedDps',
        y: 'row',
        fill: 'colour',
        fillOpacity: 0.8,
        title: ({ addedDps }) => figure(addedDps),
      }),
      Plot.ruleY(bars, { x1: 'low', x2: 'high', y: 'row', strokeWidth: 1.5 }),
      Plot.ruleX([0]),
    ],
  });
}
