import stringWidth from 'string-width';
import type { Colours } from '../host.ts';
import { printable } from '../text.ts';
import { type BuildResult, meanDps, type Report, titleOf } from './report.ts';
import {
  causesTable,
  comparisonTable,
  describeRun,
  figuresTable,
  notesOn,
  RANKING_KEY,
  rankedOf,
  rankingTable,
  type Table,
} from './tables.ts';

const BAR_WIDTH = 10;

const NEXT_STEPS = `Look closer with --build <name>, and add --rank, --sweep 1..5 or --html report.html.`;

/** A survey of every weapon is sorted, and goes into detail on only the best. */
export function toText(
  report: Report,
  { isSurvey, colours }: { isSurvey: boolean; colours: Colours },
): string {
  const isSorted = isSurvey && report.builds.every(({ level }) => level === null);
  const builds = isSorted ? report.builds.toSorted((a, b) => meanDps(b) - meanDps(a)) : report.builds;
  const detailed = isSurvey ? builds.filter(({ modifiers }, i) => i === 0 || modifiers.length > 0) : builds;
  const blocks = [colours.dim(describeRun(report))];
  if (builds.length > 1) {
    const table = comparisonTable(report, builds, isSurvey ? undefined : builds[0]);
    const marks = barsOf(builds.map(meanDps)).map((bar) => colours.cyan(bar));
    blocks.push(`${colours.bold('Damage per second')}\n${layOut(table, colours, marks)}`);
  }
  blocks.push(...detailed.flatMap((build) => describeBuild(report, build, colours)));
  if (isSurvey) blocks.push(colours.dim(NEXT_STEPS));
  return `${blocks.join('\n\n')}\n`;
}

function describeBuild(report: Report, build: BuildResult, colours: Colours): string[] {
  const distance =
    build.distance === null ? '' : colours.dim(` from ${Number(build.distance.toPrecision(6))} away`);
  const ranked = rankedOf(build);
  const marks = barsOf(ranked.map(({ addedDps }) => addedDps)).map((bar, i) =>
    ranked[i].outlier ? colours.red(`${bar} outlier`) : bar && colours.cyan(bar),
  );
  return [
    `${colours.bold(printable(titleOf(build)))}${distance}\n${layOut(figuresTable(report, build), colours)}`,
    layOut(causesTable(build), colours),
    ranked.length > 0 ? `${layOut(rankingTable(build), colours, marks)}\n  ${colours.dim(RANKING_KEY)}` : '',
    ...notesOn(build).map((note) => colours.yellow(printable(note))),
  ].filter((block) => block !== '');
}

function barsOf(values: number[]): string[] {
  const largest = values.reduce((most, value) => Math.max(most, value), 0);
  return values.map((value) => (value > 0 ? '■'.repeat(Math.round((value / largest) * BAR_WIDTH)) : ''));
}

/** Names to the left and figures to the right, by the room that each takes on a terminal. A mark follows its row. */
function layOut({ head, rows }: Table, colours: Colours, marks: string[] = []): string {
  if (rows.length === 0) return '';
  const cells = [head, ...alignSpreads(rows)].map((row) => row.map(printable));
  const widths = head.map((_, column) =>
    cells.reduce((most, row) => Math.max(most, stringWidth(row[column])), 0),
  );
  const [heading, ...lines] = cells.map((row) => {
    const padded = row.map((cell, column) => {
      const padding = ' '.repeat(widths[column] - stringWidth(cell));
      return column === 0 ? cell + padding : padding + cell;
    });
    return `  ${padded.join('  ')}`;
  });
  return [colours.dim(heading), ...lines.map((line, i) => `${line}  ${marks[i] ?? ''}`.trimEnd())].join('\n');
}

/** Pads what follows each ±, so that the means line up too. */
function alignSpreads(rows: string[][]): string[][] {
  const tail = (cell: string) => cell.split('±')[1]?.length ?? 0;
  const longest = rows[0].map((_, column) =>
    rows.reduce((most, row) => Math.max(most, tail(row[column])), 0),
  );
  return rows.map((row) =>
    row.map((cell, column) => (column === 0 ? cell : cell + ' '.repeat(longest[column] - tail(cell)))),
  );
}
