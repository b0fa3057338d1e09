import type { Cause, Defence } from '../lab/figures.ts';
import { counted } from '../text.ts';
import { causeLabel, change, figure, NOT_APPLICABLE, percent, type Table, withSpread } from './format.ts';
import { type Measure, meanOf, spreadsOf } from './measures.ts';
import { rankingsOf } from './rankings.ts';
import { type BuildResult, type Report, titleOf } from './report.ts';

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
export function comparisonTable(measure: Measure, builds: BuildResult[], baseline?: BuildResult): Table {
  const encounters = spreadsOf(builds[0], measure).map(({ encounter }) => encounter);
  const mean = (build: BuildResult) => meanOf(build, measure);
  const changeFrom = (first: BuildResult, build: BuildResult) => {
    const gain = measure.gainOf?.(build) ?? null;
    return gain === null ? change(mean(first), mean(build)) : change(1, 1 + gain);
  };
  return {
    head: ['Build', ...encounters, 'Mean', ...(baseline ? ['Change'] : [])],
    rows: builds.map((build) => [
      titleOf(build),
      ...spreadsOf(build, measure).map(withSpread),
      figure(mean(build)),
      ...(baseline ? [build === baseline ? '' : changeFrom(baseline, build)] : []),
    ]),
  };
}

/** What a build dealt and then what it took, each with its causes. Those that do not apply have no rows. */
export function tablesOf(report: Report, build: BuildResult): Table[] {
  const defences = build.against.flatMap(({ encounter, defence }) =>
    defence ? [{ encounter, ...defence }] : [],
  );
  return [
    figuresTable(report, build),
    causesTable('Damage by cause', build.against),
    defenceTable(defences),
    causesTable('Taken by cause', defences),
  ];
}

function figuresTable({ seconds }: Report, { against }: BuildResult): Table {
  return {
    head: ['Against', 'DPS', 'Time to kill', 'Kills', 'Hit rate', 'Overkill', 'Peak shots'],
    rows: against.map(
      ({ encounter, dps, timeToKill, kills, hitRate, overkill, peakProjectiles, defence }) => [
        encounter,
        withSpread(dps),
        timeToKill === null
          ? defence?.deaths
            ? NOT_APPLICABLE
            : `over ${Number(seconds.toFixed(2))} s`
          : `${timeToKill.toFixed(2)} s`,
        figure(kills),
        percent(hitRate),
        percent(overkill),
        peakProjectiles.toLocaleString('en'),
      ],
    ),
  };
}

function defenceTable(defences: (Defence & { encounter: string })[]): Table {
  return {
    head: ['Against', 'Survived (s)', 'Deaths', 'Taken/s', 'Healed/s', 'Absorbed/s', 'Blocks'],
    rows: defences.map(({ encounter, survived, deaths, taken, healed, absorbed, blocks }) => [
      encounter,
      withSpread(survived),
      percent(deaths),
      withSpread(taken),
      ...[healed, absorbed, blocks].map(figure),
    ]),
  };
}

/** Each cause's share of the damage in each encounter. */
function causesTable(title: string, against: { encounter: string; causes: Cause[] }[]): Table {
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
    head: [title, ...against.map(({ encounter }) => encounter)],
    rows: rows.map(([label, row]) => [label, ...row.map(percent)]),
  };
}

/** What a reader should know about a build, besides its figures. */
export function notesOn(build: BuildResult): string[] {
  const ranked = new Set(rankingsOf(build).flatMap(({ bars }) => bars.map(({ modifier }) => modifier)));
  const idle = build.modifiers.map(({ modifier }) => modifier).filter((modifier) => !ranked.has(modifier));
  const isMortal = build.against.some(({ defence }) => defence);
  const outlasted = build.against.filter(({ defence }) => defence && defence.deaths < 0.5);
  const outcomes = [build, ...build.modifiers].flatMap(({ against }) => against);
  const isHarmless = build.against.every(({ dps }) => dps.max === 0);
  return [
    idle.length > 0 && `No change in damage${isMortal ? ' or survival' : ''}: ${idle.join(', ')}.`,
    idle.length > 0 &&
      !isMortal &&
      'The hero cannot die here. To rank defences, give --encounter a wave of actors.',
    outlasted.length > 0 &&
      `It outlasts most fights against ${outlasted.map(({ encounter }) => encounter).join(', ')}, so its survival is understated. Raise --seconds, or send more enemies.`,
    outcomes.some(({ refused }) => refused > 0) &&
      "The engine's limits refused some shots or procs, so the damage is understated.",
    isHarmless &&
      (build.distance === null
        ? 'Nobody took any damage.'
        : 'It dealt no damage. If your lengths are not pixels, set --scale.'),
  ].filter((note) => note !== false);
}
