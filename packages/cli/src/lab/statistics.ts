export interface Spread {
  mean: number;
  /** The sample's standard deviation, over seeds. */
  deviation: number;
  min: number;
  max: number;
}

export const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

export const average = (values: readonly number[]) => sum(values) / values.length;

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

export function spreadOf(values: readonly number[]): Spread {
  const [min, max] = [Math.min(...values), Math.max(...values)];
  // Summing would leave a spread of rounding errors.
  if (min === max) return { mean: min, deviation: 0, min, max };
  const mean = average(values);
  const variance = sum(values.map((value) => (value - mean) ** 2)) / (values.length - 1);
  return { mean, deviation: Math.sqrt(variance), min, max };
}
