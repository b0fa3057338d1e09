import { stringify } from 'csv-stringify/sync';
import type { Cause } from '../lab/figures.ts';
import { printable } from '../text.ts';
import { causeLabel } from './format.ts';
import type { BuildResult, ModifierResult, Outcome, Report } from './report.ts';

interface Row {
  build: BuildResult;
  ranked?: ModifierResult;
  outcome: Outcome;
}

type Columns = Record<string, (row: Row) => string | number | null | undefined>;

const COLUMNS: Columns = {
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
  dps_by_cause: ({ outcome }) => listed(outcome.causes),
};

/** These follow when any encounter is of the content's own actors. */
const DEFENCE_COLUMNS: Columns = {
  survived: ({ outcome }) => outcome.defence?.survived.mean,
  survived_deviation: ({ outcome }) => outcome.defence?.survived.deviation,
  deaths: ({ outcome }) => outcome.defence?.deaths,
  taken_per_second: ({ outcome }) => outcome.defence?.taken.mean,
  taken_deviation: ({ outcome }) => outcome.defence?.taken.deviation,
  healed_per_second: ({ outcome }) => outcome.defence?.healed,
  absorbed_per_second: ({ outcome }) => outcome.defence?.absorbed,
  blocks: ({ outcome }) => outcome.defence?.blocks,
  overall_survival_gain: ({ ranked }) => ranked?.survival?.gain,
  survival_outlier: ({ ranked }) => ranked?.survival && Number(ranked.survival.outlier),
  taken_by_cause: ({ outcome }) => listed(outcome.defence?.causes ?? []),
};

const listed = (causes: Cause[]) =>
  causes.map(({ cause, dps }) => `${causeLabel(cause)}: ${rounded(dps)}`).join(' | ');

const rounded = (value: number) => String(Number(value.toPrecision(8)));

/** A row for each build and encounter, and one more for each ranked modifier. */
export function toCsv({ builds }: Report, { bom }: { bom: boolean }): string {
  const rows = builds.flatMap((build): Row[] => [
    ...build.against.map((outcome) => ({ build, outcome })),
    ...build.modifiers.flatMap((ranked) => ranked.against.map((outcome) => ({ build, ranked, outcome }))),
  ]);
  const columns = { ...COLUMNS, ...(rows.some(({ outcome }) => outcome.defence) && DEFENCE_COLUMNS) };
  return stringify(
    rows.map((row) => Object.values(columns).map((cell) => cell(row))),
    {
      bom,
      header: true,
      columns: Object.keys(columns),
      escape_formulas: true,
      // Where spreadsheets split at semicolons, one in a bare name would start a cell.
      quoted_match: ';',
      cast: { number: rounded, string: printable },
    },
  );
}
