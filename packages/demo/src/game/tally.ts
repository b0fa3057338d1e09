import type { DamageEvent } from 'fusillade';
import * as v from 'valibot';
import { finite } from './schemas.ts';

/** Damage dealt, by the chain of names that caused it. */
export const Tally = v.array(v.object({ cause: v.string(), skill: v.string(), amount: finite }));
export type Tally = v.InferOutput<typeof Tally>;

export const CAUSE_SEPARATOR = ' › ';

export function addToTally(
  tally: Tally,
  { cause: names, amount }: Pick<DamageEvent, 'cause' | 'amount'>,
): void {
  // A skill and its projectile often share a name.
  const cause = names.filter((name, i) => name !== names[i - 1]).join(CAUSE_SEPARATOR);
  addRow(tally, { cause, skill: names[0] ?? '', amount });
}

export function addRow(tally: Tally, added: Tally[number]): void {
  const row = tally.find(({ cause }) => cause === added.cause);
  if (row) row.amount += added.amount;
  else tally.push(added);
}

export const totalOf = (tally: Tally) => tally.reduce((sum, { amount }) => sum + amount, 0);
