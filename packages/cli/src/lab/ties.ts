import { dpsOf } from './figures.ts';
import type { Reading } from './meter.ts';
import { average } from './statistics.ts';

/** Seconds. Enemies that die this soon after their first wound leave more damage nothing to do. */
const AT_ONCE = 0.25;
/** DPS within this share of another's is a tie. */
const TIE = 0.03;

export interface Contender {
  name: string;
  /** Its fights against one encounter. */
  readings: readonly Reading[];
}

/** The contenders that tie with another because each kills whatever it touches at once. */
export function tiedByOverkill(contenders: readonly Contender[]): string[] {
  const capped = contenders
    .filter(({ readings }) => readings.every(({ kills, slowestKill }) => kills > 0 && slowestKill <= AT_ONCE))
    .map(({ name, readings }) => ({ name, dps: average(readings.map(dpsOf)) }));
  return capped
    .filter((one) =>
      capped.some(
        (other) => other !== one && Math.abs(one.dps - other.dps) <= TIE * Math.max(one.dps, other.dps),
      ),
    )
    .map(({ name }) => name);
}
