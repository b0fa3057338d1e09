import { stringify } from 'csv-stringify/sync';
import { printable } from '../text.ts';
import { causeLabel } from './format.ts';
import type { BuildResult, ModifierResult, Outcome, Report } from './report.ts';

interface Row {
  build: BuildResult;
  ranked?: ModifierResult;
  outcome: Outcome;
}

const COLUMNS: Record<string, (row: Row) => string | number | null | undefined> = {
  build: ({ build }) => build.build,
  level: ({ build }) => build.level,
  added_modifier: ({ ranked }) => ranked?.modifier,
  encounter: ({ outcome }) => outcome.encounter,
  distance: ({ build, outcome }) =>
    build.distances?.[build.against.findIndex(({ encounter }) => encounter === outcome.encounter)],
  dps: ({ outcome }) => outcome.dps.mean,
  dps_deviation: ({ outcome }) => outcome.dps.deviation,
  dps_min: ({ outcome }) => outcome.dps.min,
  dps_max: ({ outcome }) => outcome.dps.max,
  time_to_kill: ({ outcome }) => outcome.timeToKill,
  kills: ({ outcome }) => outcome.kills,
  hit_rate: ({ outcome }) => outcome.hitRate,
  overkill: ({ outcome }) => outcome.overkill,
  peak_projectiles: ({ outcome }) => outcome.peakProjectiles,
  refused: ({ outcome }) => outcome.refused,
  overall_gain: ({ ranked }) => ranked?.gain,
  outlier: ({ ranked }) => ranked && Number(ranked.outlier),
  dps_by_cause: ({ outcome }) =>
    outcome.causes.map(({ cause, dps }) => `${causeLabel(cause)}: ${rounded(dps)}`).join(' | '),
};

const rounded = (value: number) => String(Number(value.toPrecision(8)));

/** A row for each build and encounter, and one more for each ranked modifier. */
export function toCsv({ builds }: Report, { bom }: { bom: boolean }): string {
  const rows = builds.flatMap((build): Row[] => [
    ...build.against.map((outcome) => ({ build, outcome })),
    ...build.modifiers.flatMap((ranked) => ranked.against.map((outcome) => ({ build, ranked, outcome }))),
  ]);
  return stringify(
    rows.map((row) => Object.values(COLUMNS).map((cell) => cell(row))),
    {
      bom,
      header: true,
      columns: Object.keys(COLUMNS),
      escape_formulas: true,
      // Where spreadsheets split at semicolons, one in a bare name would start a cell.
      quoted_match: ';',
      cast: { number: rounded, string: printable },
    },
  );
}
