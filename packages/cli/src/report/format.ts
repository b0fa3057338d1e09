import type { Spread } from '../lab/statistics.ts';

/** Plain text in rows, for the terminal and the HTML report alike. The first column holds names. */
export interface Table {
  head: string[];
  rows: string[][];
}

export const NOT_APPLICABLE = '–';

export function figure(value: number): string {
  if (Math.abs(value) >= 1e9) return value.toExponential(2);
  const decimals = Math.abs(value) >= 1000 ? 0 : value !== 0 && Math.abs(value) < 0.1 ? 3 : 1;
  return value.toLocaleString('en', { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

export const withSpread = ({ mean, deviation }: Pick<Spread, 'mean' | 'deviation'>) =>
  `${figure(mean)} ±${deviation < 1000 ? deviation.toFixed(1) : figure(deviation)}`;

export const percent = (share: number | null) =>
  share === null ? NOT_APPLICABLE : share.toLocaleString('en', { style: 'percent' });

/** From `before` to `after`, as in +50%. */
export function change(before: number, after: number): string {
  if (before === 0) return NOT_APPLICABLE;
  return (after / before - 1).toLocaleString('en', { style: 'percent', signDisplay: 'exceptZero' });
}

/** A skill and its projectile often share a name, which need not be said twice. */
export const causeLabel = (cause: readonly string[]) =>
  cause.filter((name, i) => name !== cause[i - 1]).join(' › ') || '(the game)';
