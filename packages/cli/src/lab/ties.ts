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

/** A wave that is left standing shows that something other than its health held the build back. */
const isCapped = ({ kills, clearedAt, slowestKill }: Reading) =>
  kills > 0 && clearedAt !== null && slowestKill <= AT_ONCE;

/** The contenders that tie with another because each clears the wave, and kills whatever it touches at once. */
export function tiedByOverkill(contenders: readonly Contender[]): string[] {
  const capped = contenders
    .filter(({ readings }) => readings.every(isCapped))
    .map(({ name, readings }) => ({ name, dps: average(readings.map(dpsOf)) }));
  return capped
    .filter((one) =>
      capped.some(
        (other) => other !== one && Math.abs(one.dps - other.dps) <= TIE * Math.max(one.dps, other.dps),
      ),
    )
    .map(({ name }) => name);
}
