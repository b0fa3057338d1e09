import type { Reading } from './meter.ts';

export interface Spread {
  mean: number;
  /** The sample's standard deviation, over seeds. */
  deviation: number;
  min: number;
  max: number;
}

/** What many seeds of one fight come to. Shares are from 0 to 1. */
export interface Figures {
  /** Health taken a second, without overkill. */
  dps: Spread;
  /** The median seconds to kill the first wave. Null unless more than half of the fights did. */
  timeToKill: number | null;
  /** In the average fight. */
  kills: number;
  /** Null if there were no shots. */
  hitRate: number | null;
  /** The share of all damage that was beyond the victim's health. */
  overkill: number;
  peakProjectiles: number;
  /** Shots and procs that the engine's limits refused. */
  refused: number;
  /** Largest first. */
  causes: { cause: string[]; dps: number; share: number }[];
}

export const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

export function spreadOf(values: readonly number[]): Spread {
  const [min, max] = [Math.min(...values), Math.max(...values)];
  // Summing would leave a spread of rounding errors.
  if (min === max) return { mean: min, deviation: 0, min, max };
  const mean = sum(values) / values.length;
  const variance = sum(values.map((value) => (value - mean) ** 2)) / (values.length - 1);
  return { mean, deviation: Math.sqrt(variance), min, max };
}

export const dpsOf = ({ damage, seconds }: Reading) => damage / seconds;

export function figuresOf(readings: readonly Reading[]): Figures {
  const total = (figure: (reading: Reading) => number) => sum(readings.map(figure));
  const damage = total(({ damage }) => damage);
  const overkill = total(({ overkill }) => overkill);
  const shots = total(({ hits, misses }) => hits + misses);
  const seconds = total(({ seconds }) => seconds);
  const timeToKill = median(readings.map(({ clearedAt }) => clearedAt ?? Infinity));
  const causes = new Map<string, number>();
  for (const reading of readings) {
    for (const [cause, taken] of reading.causes) causes.set(cause, (causes.get(cause) ?? 0) + taken);
  }
  return {
    dps: spreadOf(readings.map(dpsOf)),
    timeToKill: timeToKill === Infinity ? null : timeToKill,
    kills: total(({ kills }) => kills) / readings.length,
    hitRate: shots > 0 ? total(({ hits }) => hits) / shots : null,
    overkill: overkill > 0 ? overkill / (damage + overkill) : 0,
    peakProjectiles: Math.max(...readings.map(({ peakProjectiles }) => peakProjectiles)),
    refused: total(({ refused }) => refused),
    causes: [...causes]
      .filter(([, taken]) => taken > 0)
      .sort(([, a], [, b]) => b - a)
      .map(([cause, taken]) => ({ cause: JSON.parse(cause), dps: taken / seconds, share: taken / damage })),
  };
}
