import type { DamageEvent } from 'fusillade';
import * as v from 'valibot';
import { finite } from './schemas.ts';

/** Damage dealt, by the chain of names that caused it. */
export const Tally = v.array(v.object({ cause: v.string(), skill: v.string(), amount: finite }));
export type Tally = v.InferOutput<typeof Tally>;

export function addToTally(tally: Tally, { cause: names, amount }: DamageEvent): void {
  // A skill and its projectile often share a name.
  const cause = names.filter((name, i) => name !== names[i - 1]).join(' › ');
  const row = tally.find((each) => each.cause === cause);
  if (row) row.amount += amount;
  else tally.push({ cause, skill: names[0] ?? '', amount });
}

export const totalOf = (tally: Tally) => tally.reduce((sum, { amount }) => sum + amount, 0);
