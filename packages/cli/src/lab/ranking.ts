import { dpsOf, median, spreadOf, sum } from './figures.ts';
import type { Reading } from './meter.ts';

/** What one more stack of a modifier adds to a build. */
export interface Gain {
  /** To the mean of the encounters' DPS. */
  addedDps: number;
  /** The same as a share of the build's own, so 0.5 is +50%. Null if the build deals nothing by itself. */
  gain: number | null;
  /** Two standard errors of `addedDps`. Anything smaller than this may be luck. */
  margin: number;
  /** It adds far more than the other modifiers do. */
  outlier: boolean;
}

/** An outlier at least doubles the build's damage, and adds this many times what the median useful one adds. */
const OUTLIER_FACTOR = 3;

/** Readings by encounter, then by seed. */
type Readings = readonly (readonly Reading[])[];

const dpsBySeed = (readings: Readings) =>
  readings[0].map((_, seed) => sum(readings.map((fights) => dpsOf(fights[seed]))) / readings.length);

/** Compares seed with seed, since both fights of a pair meet the same waves. */
export function gainsOver(base: Readings, candidates: readonly Readings[]): Gain[] {
  const before = dpsBySeed(base);
  const baseDps = spreadOf(before).mean;
  const added = candidates.map((readings) =>
    spreadOf(dpsBySeed(readings).map((dps, seed) => dps - before[seed])),
  );
  return added.map((own) => {
    const isLarge = own.mean > 0 && own.mean >= baseDps;
    const others = isLarge
      ? added.filter((other) => other !== own && other.mean > 0).map(({ mean }) => mean)
      : [];
    return {
      addedDps: own.mean,
      gain: baseDps > 0 ? own.mean / baseDps : null,
      margin: (2 * own.deviation) / Math.sqrt(before.length),
      outlier: others.length > 0 && own.mean >= OUTLIER_FACTOR * median(others),
    };
  });
}
