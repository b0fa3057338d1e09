import { printable } from '../text.ts';
import { layOut, type Screen } from './columns.ts';
import { type BuildResult, meanDps, type Report, titleOf } from './report.ts';
import {
  causesTable,
  comparisonTable,
  describeDistances,
  describeRun,
  figuresTable,
  notesOn,
  RANKING_KEY,
  rankedOf,
  rankingTable,
} from './tables.ts';

const NEXT_STEPS = 'Next, try --build <name>, with --rank, --sweep 1..5 or --html report.html.';

/** A survey of every weapon is sorted, and goes into detail on only the best. */
export function toText(report: Report, screen: Screen, { isSurvey }: { isSurvey: boolean }): string {
  const { bold, dim, yellow } = screen.colours;
  const isSorted = isSurvey && report.builds.every(({ level }) => level === null);
  const builds = isSorted ? report.builds.toSorted((a, b) => meanDps(b) - meanDps(a)) : report.builds;
  const detailed = isSurvey ? builds.filter(({ modifiers }, i) => i === 0 || modifiers.length > 0) : builds;
  const blocks = [dim(describeRun(report))];
  if (builds.length > 1) {
    const table = comparisonTable(report, builds, isSurvey ? undefined : builds[0]);
    const bars = builds.map((build) => ({ value: meanDps(build) }));
    blocks.push(`${bold('Damage per second')}\n${layOut(table, screen, bars)}`);
  }
  blocks.push(...detailed.flatMap((build) => describeBuild(report, build, screen)));
  blocks.push(...(report.notices ?? []).map((notice) => yellow(printable(notice))));
  if (isSurvey) blocks.push(dim(NEXT_STEPS));
  return `${blocks.join('\n\n')}\n`;
}

function describeBuild(report: Report, build: BuildResult, screen: Screen): string[] {
  const { bold, dim, yellow } = screen.colours;
  const distance = build.distance === null ? '' : dim(` ${describeDistances(build)}`);
  const bars = rankedOf(build).map(({ addedDps, outlier }) => ({ value: addedDps, isOutlier: outlier }));
  return [
    `${bold(printable(titleOf(build)))}${distance}\n${layOut(figuresTable(report, build), screen)}`,
    layOut(causesTable(build), screen),
    bars.length > 0 ? `${layOut(rankingTable(build), screen, bars)}\n  ${dim(RANKING_KEY)}` : '',
    ...notesOn(build).map((note) => yellow(printable(note))),
  ].filter((block) => block !== '');
}
