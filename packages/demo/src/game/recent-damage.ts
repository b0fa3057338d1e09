import type { DamageEvent } from 'fusillade';
import * as v from 'valibot';
import { finite } from './schemas.ts';
import { addRow, addToTally, Tally } from './tally.ts';

/** Whole seconds that count, besides the one in progress. */
export const RECENT_SECONDS = 5;

/** A tally for each of the last few seconds, counted from the time `since`. A state from an earlier release has none. */
export const RecentDamage = v.optional(
  v.object({ since: finite, seconds: v.array(v.object({ second: finite, tally: Tally })) }),
  () => ({ since: 0, seconds: [] }),
);
export type RecentDamage = v.InferOutput<typeof RecentDamage>;

export const noDamageSince = (since: number): RecentDamage => ({ since, seconds: [] });

export function addRecent(recent: RecentDamage, event: Pick<DamageEvent, 'cause' | 'amount' | 'time'>): void {
  const second = Math.floor(event.time - recent.since);
  if (recent.seconds.at(-1)?.second !== second) {
    recent.seconds = recent.seconds.filter((each) => each.second >= second - RECENT_SECONDS);
    recent.seconds.push({ second, tally: [] });
  }
  addToTally(recent.seconds[recent.seconds.length - 1].tally, event);
}

/** Damage a second, by cause. */
export function ratesAt({ since, seconds }: RecentDamage, time: number): Tally {
  const first = Math.max(0, Math.floor(time - since) - RECENT_SECONDS);
  // Or the first hit would be divided by next to nothing.
  const span = Math.max(1, time - since - first);
  const rates: Tally = [];
  for (const { tally } of seconds.filter(({ second }) => second >= first)) {
    for (const row of tally) addRow(rates, { ...row, amount: row.amount / span });
  }
  return rates;
}
