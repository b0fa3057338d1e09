import { printable } from '../text.ts';
import { layOut, type Screen } from './columns.ts';
import { byMostDamage, meanOf, measuresOf } from './measures.ts';
import { RANKING_KEY, rankingsOf } from './rankings.ts';
import { type BuildResult, type Report, titleOf } from './report.ts';
import { comparisonTable, describeDistances, describeRun, notesOn, tablesOf } from './tables.ts';

const NEXT_STEPS = 'Next, try --build <name>, with --rank, --sweep 1..5 or --html report.html.';

/** A survey of every weapon is sorted, and goes into detail on only the best. */
export function toText(report: Report, screen: Screen, { isSurvey }: { isSurvey: boolean }): string {
  const { bold, dim, yellow } = screen.colours;
  const isSorted = isSurvey && report.builds.every(({ level }) => level === null);
  const builds = isSorted ? report.builds.toSorted(byMostDamage) : report.builds;
  const detailed = isSurvey ? builds.filter(({ modifiers }, i) => i === 0 || modifiers.length > 0) : builds;
  const blocks = [dim(describeRun(report))];
  for (const measure of builds.length > 1 ? measuresOf(report) : []) {
    const table = comparisonTable(measure, builds, isSurvey ? undefined : builds[0]);
    const bars = builds.map((build) => ({ value: meanOf(build, measure) }));
    blocks.push(`${bold(measure.title)}\n${layOut(table, screen, bars)}`);
  }
  blocks.push(...detailed.flatMap((build) => describeBuild(report, build, screen)));
  blocks.push(...(report.notices ?? []).map((notice) => yellow(printable(notice))));
  if (isSurvey) blocks.push(dim(NEXT_STEPS));
  return `${blocks.join('\n\n')}\n`;
}

function describeBuild(report: Report, build: BuildResult, screen: Screen): string[] {
  const { bold, dim, yellow } = screen.colours;
  const distance = build.distance === null ? '' : dim(` ${describeDistances(build)}`);
  const [figures, ...others] = tablesOf(report, build).map((table) => layOut(table, screen));
  const rankings = rankingsOf(build).map(({ table, bars }) => layOut(table, screen, bars));
  return [
    `${bold(printable(titleOf(build)))}${distance}\n${figures}`,
    ...others,
    rankings.length > 0 ? `${rankings.join('\n\n')}\n  ${dim(RANKING_KEY)}` : '',
    ...notesOn(build).map((note) => yellow(printable(note))),
  ].filter((block) => block !== '');
}
