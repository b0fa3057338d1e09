import { dpsOf } from './figures.ts';
import type { Reading } from './meter.ts';
import { average, median, spreadOf } from './statistics.ts';

/** What one more stack of a modifier adds to a build. */
export interface Gain {
  /** To the mean of the encounters' DPS. */
  addedDps: number;
  /** To the DPS against each encounter. */
  addedAgainst: number[];
  /** The same as a share of the build's own, so 0.5 is +50%. Null if the build deals nothing by itself. */
  gain: number | null;
  /** Two standard errors of `addedDps`. Anything smaller than this may be luck. */
  margin: number;
  /** It adds far more than the other modifiers do. */
  outlier: boolean;
  /** Over the encounters in which the hero can die, if there are any. */
  survival?: SurvivalGain;
}

/** As `Gain` is, but for the time survived. */
export interface SurvivalGain {
  addedSeconds: number;
  addedAgainst: number[];
  gain: number | null;
  margin: number;
  outlier: boolean;
  /** How much less health the hero loses a second, net of healing. */
  healthSaved: number;
}

/** An outlier at least doubles the build's figure, and adds this many times what the median useful one adds. */
const OUTLIER_FACTOR = 3;

/** Readings by encounter, then by seed. */
type Readings = readonly (readonly Reading[])[];

const survivedOf = ({ wounds }: Reading) => wounds?.survived ?? 0;
const netHealthOf = ({ wounds, seconds }: Reading) => (wounds ? (wounds.healed - wounds.taken) / seconds : 0);
const mortal = (readings: Readings) => readings.filter(([{ wounds }]) => wounds);

/** Over the whole seconds that both heroes lived, or else dying in mid-burst would pass for more damage. */
function addedDps(before: Reading, after: Reading): number {
  const [was, is] = [before.damageBySecond ?? [], after.damageBySecond ?? []];
  const seconds = Math.min(was.length, is.length);
  if (before.seconds === after.seconds || seconds === 0) return dpsOf(after) - dpsOf(before);
  return (is[seconds - 1] - was[seconds - 1]) / seconds;
}

export function gainsOver(base: Readings, candidates: readonly Readings[]): Gain[] {
  const survival = mortal(base).length > 0 ? survivalGains(mortal(base), candidates.map(mortal)) : undefined;
  return compare(base, candidates, dpsOf, addedDps).map(({ added, against, ...rest }, i) => ({
    addedDps: added,
    addedAgainst: against,
    ...rest,
    ...(survival && { survival: survival[i] }),
  }));
}

function survivalGains(base: Readings, candidates: readonly Readings[]): SurvivalGain[] {
  const saved = compare(base, candidates, netHealthOf);
  return compare(base, candidates, survivedOf).map(({ added, against, ...rest }, i) => ({
    addedSeconds: added,
    addedAgainst: against,
    ...rest,
    healthSaved: saved[i].added,
  }));
}

/** Health saved tells apart those with which the hero outlasts every fight. */
export const bySurvival = (a: SurvivalGain, b: SurvivalGain) =>
  b.addedSeconds - a.addedSeconds || b.healthSaved - a.healthSaved;

export const bestFirst = (a: Gain, b: Gain) =>
  (a.survival && b.survival && bySurvival(a.survival, b.survival)) || b.addedDps - a.addedDps;

/** Compares seed with seed, since both fights of a pair meet the same waves. */
function compare(
  base: Readings,
  candidates: readonly Readings[],
  figureOf: (reading: Reading) => number,
  difference = (before: Reading, after: Reading) => figureOf(after) - figureOf(before),
) {
  const baseline = average(base.flat().map(figureOf));
  const seeds = [...base[0].keys()];
  const added = candidates.map((readings) => {
    const pairs = readings.map((fights, e) => fights.map((after, seed) => difference(base[e][seed], after)));
    const bySeed = seeds.map((seed) => average(pairs.map((differences) => differences[seed])));
    return { ...spreadOf(bySeed), against: pairs.map(average) };
  });
  return added.map((own) => {
    const isLarge = own.mean > 0 && own.mean >= baseline;
    const others = isLarge
      ? added.filter((other) => other !== own && other.mean > 0).map(({ mean }) => mean)
      : [];
    return {
      added: own.mean,
      against: own.against,
      gain: baseline > 0 ? own.mean / baseline : null,
      margin: (2 * own.deviation) / Math.sqrt(seeds.length),
      outlier: others.length > 0 && own.mean >= OUTLIER_FACTOR * median(others),
    };
  });
}
