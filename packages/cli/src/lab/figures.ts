import type { Reading } from './meter.ts';
import { average, median, type Spread, spreadOf, sum } from './statistics.ts';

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
  causes: Cause[];
  /** Only against the content's own actors, since the hero cannot otherwise die. */
  defence?: Defence;
}

export interface Cause {
  cause: string[];
  dps: number;
  share: number;
}

export interface Defence {
  /** Seconds. A fight that the hero outlasts counts as its whole length. */
  survived: Spread;
  /** The share of the fights in which it died. */
  deaths: number;
  /** Health lost a second, without overkill. */
  taken: Spread;
  /** Health gained, and damage that shields took, a second. */
  healed: number;
  absorbed: number;
  /** Hits blocked in the average fight. */
  blocks: number;
  /** Of the health lost, largest first. */
  causes: Cause[];
}

export const dpsOf = ({ damage, seconds }: Reading) => damage / seconds;

export function figuresOf(readings: readonly Reading[]): Figures {
  const total = (figure: (reading: Reading) => number) => sum(readings.map(figure));
  const damage = total(({ damage }) => damage);
  const overkill = total(({ overkill }) => overkill);
  const shots = total(({ hits, misses }) => hits + misses);
  const defence = defenceOf(readings);
  const timeToKill = median(readings.map(({ clearedAt }) => clearedAt ?? Infinity));
  return {
    dps: spreadOf(readings.map(dpsOf)),
    timeToKill: timeToKill === Infinity ? null : timeToKill,
    kills: total(({ kills }) => kills) / readings.length,
    hitRate: shots > 0 ? total(({ hits }) => hits) / shots : null,
    overkill: overkill > 0 ? overkill / (damage + overkill) : 0,
    peakProjectiles: Math.max(...readings.map(({ peakProjectiles }) => peakProjectiles)),
    refused: total(({ refused }) => refused),
    causes: causesOf(readings),
    ...(defence && { defence }),
  };
}

function defenceOf(readings: readonly Reading[]): Defence | undefined {
  const fights = readings.flatMap(({ wounds, seconds }) => (wounds ? [{ ...wounds, seconds }] : []));
  if (fights.length === 0) return undefined;
  return {
    survived: spreadOf(fights.map(({ survived }) => survived)),
    deaths: average(fights.map(({ died }) => Number(died))),
    taken: spreadOf(fights.map(({ taken, seconds }) => taken / seconds)),
    healed: average(fights.map(({ healed, seconds }) => healed / seconds)),
    absorbed: average(fights.map(({ absorbed, seconds }) => absorbed / seconds)),
    blocks: average(fights.map(({ blocks }) => blocks)),
    causes: causesOf(fights),
  };
}

/** Each fight has the same weight, however long it was, so that the causes add up to the mean. */
function causesOf(fights: readonly Pick<Reading, 'causes' | 'seconds'>[]): Cause[] {
  const rates = new Map<string, number>();
  for (const { causes, seconds } of fights) {
    for (const [cause, taken] of causes) rates.set(cause, (rates.get(cause) ?? 0) + taken / seconds);
  }
  const total = sum([...rates.values()]);
  return [...rates]
    .filter(([, rate]) => rate > 0)
    .sort(([, a], [, b]) => b - a)
    .map(([cause, rate]) => ({ cause: JSON.parse(cause), dps: rate / fights.length, share: rate / total }));
}
