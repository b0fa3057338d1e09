import { average, type Spread } from '../lab/statistics.ts';
import type { BuildResult, Outcome, Report } from './report.ts';

/** A figure by which builds are compared. */
export interface Measure {
  title: string;
  /** Undefined for an encounter that does not measure it. */
  of(outcome: Outcome): Spread | undefined;
  /** A build's change from the first, as a share, if that is not simply the change in the mean. */
  gainOf?(build: BuildResult): number | null;
}

export const DPS: Measure = { title: 'Damage per second', of: ({ dps }) => dps, gainOf: ({ gain }) => gain };
export const SURVIVED: Measure = { title: 'Seconds survived', of: ({ defence }) => defence?.survived };
const TAKEN: Measure = { title: 'Damage taken per second', of: ({ defence }) => defence?.taken };

export const spreadsOf = ({ against }: Pick<BuildResult, 'against'>, measure: Measure) =>
  against.flatMap((outcome) => {
    const spread = measure.of(outcome);
    return spread ? [{ encounter: outcome.encounter, ...spread }] : [];
  });

export const meanOf = (build: BuildResult, measure: Measure) =>
  average(spreadsOf(build, measure).map(({ mean }) => mean));

export const measuresOf = ({ builds }: Report) =>
  [DPS, SURVIVED, TAKEN].filter((measure) => spreadsOf(builds[0], measure).length > 0);

export const byMostDamage = (a: BuildResult, b: BuildResult) => meanOf(b, DPS) - meanOf(a, DPS);
