import { expect, test } from 'vitest';
import { times, world } from './world.ts';

function draws(seed, count) {
  const { random } = world({ seed }).core;
  return times(count, () => random.next());
}

/** Pearson's statistic over 100 bins. A fair sample stays below 149 999 times in 1,000. */
function chiSquared(bins) {
  const counts = Array(100).fill(0);
  for (const bin of bins) counts[bin]++;
  const fair = bins.length / 100;
  return counts.reduce((sum, count) => sum + (count - fair) ** 2 / fair, 0);
}

test('a seed fixes the stream, as a number or as text', () => {
  expect(draws('1', 20)).toEqual(draws(1, 20));
});

test('similar seeds give different streams', () => {
  const seeds = [0, 1, 2, -1, 1.5, 10, 2 ** 32, 2 ** 32 + 1, '', 'ab', 'ba', '\0'];
  expect(new Set(seeds.map((seed) => draws(seed, 1)[0])).size).toBe(seeds.length);
});

test('draws are uniform in [0, 1), singly and in pairs', () => {
  const values = draws(1, 40_000);
  expect(values.filter((value) => !(value >= 0 && value < 1))).toEqual([]);
  expect(chiSquared(values.map((value) => Math.floor(value * 100)))).toBeLessThan(149);
  const digit = (i) => Math.floor(values[i] * 10);
  expect(chiSquared(times(20_000, (i) => 10 * digit(2 * i) + digit(2 * i + 1)))).toBeLessThan(149);
});

test('a roll takes one draw, unless it is certain or impossible', () => {
  const { random } = world().core;
  expect([-1, 0, 1, 2].map((chance) => random.roll(chance))).toEqual([false, false, true, true]);
  expect(times(100, () => random.roll(0.3))).toEqual(draws(1, 100).map((value) => value < 0.3));
});
