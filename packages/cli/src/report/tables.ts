import { counted } from '../text.ts';
import { causeLabel, change, figure, percent, withSpread } from './format.ts';
import { type BuildResult, meanDps, type Report, titleOf } from './report.ts';

/** Plain text in rows, for the terminal and the HTML report alike. The first column holds names. */
export interface Table {
  head: string[];
  rows: string[][];
}

const MOST_CAUSES = 10;

export function describeRun({ seconds, seeds, firstSeed, tickRate }: Report): string {
  const length = `${Number(seconds.toFixed(3))} s at ${tickRate} ticks a second`;
  if (firstSeed === null) return `A recorded fight of ${length}. DPS leaves out overkill.`;
  return `${counted(seeds, 'seed')} of ${length}. DPS is mean ± SD, without overkill.`;
}

/** Such as "from 200 away (line from 150)". */
export function describeDistances({ distances, against }: BuildResult): string {
  const [first, ...rest] = (distances ?? []).map((distance) => Number(distance.toPrecision(6)));
  const others = rest.flatMap((distance, i) =>
    distance === first ? [] : `${against[i + 1].encounter} from ${distance}`,
  );
  return `from ${first} away${others.length > 0 ? ` (${others.join(', ')})` : ''}`;
}

/** With `baseline`, each build's mean is also given as a change from that one's. */
export function comparisonTable(
  { encounters }: Report,
  builds: BuildResult[],
  baseline?: BuildResult,
): Table {
  return {
    head: ['Build', ...encounters.map(({ name }) => name), 'Mean', ...(baseline ? ['Change'] : [])],
    rows: builds.map((build) => [
      titleOf(build),
      ...build.against.map(({ dps }) => withSpread(dps)),
      figure(meanDps(build)),
      ...(baseline ? [build === baseline ? '' : change(meanDps(baseline), meanDps(build))] : []),
    ]),
  };
}

export function figuresTable({ seconds }: Report, { against }: BuildResult): Table {
  return {
    head: ['Against', 'DPS', 'Time to kill', 'Kills', 'Hit rate', 'Overkill', 'Peak shots'],
    rows: against.map(({ encounter, dps, timeToKill, kills, hitRate, overkill, peakProjectiles }) => [
      encounter,
      withSpread(dps),
      timeToKill === null ? `over ${Number(seconds.toFixed(2))} s` : `${timeToKill.toFixed(2)} s`,
      figure(kills),
      percent(hitRate),
      percent(overkill),
      peakProjectiles.toLocaleString('en'),
    ]),
  };
}

/** Each cause's share of the damage in each encounter. */
export function causesTable({ against }: BuildResult): Table {
  const shares = new Map<string, number[]>();
  for (const [column, { causes }] of against.entries()) {
    for (const { cause, share } of causes) {
      const row = shares.get(causeLabel(cause)) ?? against.map(() => 0);
      row[column] += share;
      shares.set(causeLabel(cause), row);
    }
  }
  const rows = [...shares].sort(([, a], [, b]) => Math.max(...b) - Math.max(...a));
  if (rows.length > MOST_CAUSES) {
    const rest = rows.splice(MOST_CAUSES - 1);
    rows.push([
      `${rest.length} others`,
      against.map((_, i) => rest.reduce((total, [, row]) => total + row[i], 0)),
    ]);
  }
  return {
    head: ['Damage by cause', ...against.map(({ encounter }) => encounter)],
    rows: rows.map(([label, row]) => [label, ...row.map(percent)]),
  };
}

export function rankingTable(build: BuildResult): Table {
  const before = meanDps(build);
  return {
    head: ['Modifier', ...build.against.map(({ encounter }) => encounter), 'Added DPS', 'Gain'],
    rows: rankedOf(build).map(({ modifier, against, addedDps, margin }) => [
      modifier,
      ...against.map(({ dps }, i) => change(build.against[i].dps.mean, dps.mean)),
      withSpread({ mean: addedDps, deviation: margin }),
      change(before, before + addedDps),
    ]),
  };
}

export const RANKING_KEY = 'Here ± is two standard errors: a gain within it may be luck.';

/** The modifiers that make any difference. */
export const rankedOf = ({ modifiers }: BuildResult) =>
  modifiers.filter(({ addedDps, margin }) => addedDps !== 0 || margin > 0);

/** What a reader should know about a build, besides its figures. */
export function notesOn(build: BuildResult): string[] {
  const ranked = new Set(rankedOf(build));
  const idle = build.modifiers.filter((result) => !ranked.has(result)).map(({ modifier }) => modifier);
  const outcomes = [build, ...build.modifiers].flatMap(({ against }) => against);
  const isHarmless = build.against.every(({ dps }) => dps.max === 0);
  return [
    idle.length > 0 && `No change in damage: ${idle.join(', ')}.`,
    outcomes.some(({ refused }) => refused > 0) &&
      "The engine's limits refused some shots or procs, so the damage is understated.",
    isHarmless &&
      (build.distance === null
        ? 'Nobody took any damage.'
        : 'It dealt no damage. If your lengths are not pixels, set --scale.'),
  ].filter((note) => note !== false);
}
