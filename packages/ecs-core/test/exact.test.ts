import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Angle, atan2, cos, exp, log, power, sin, wholePart } from '../src/index.ts';
import { check } from './world.ts';

const ulps = (value, reference) =>
  Math.abs(value - reference) / Math.max(Number.MIN_VALUE, Math.abs(reference) * Number.EPSILON);

/** Spread evenly, or as likely in each order of magnitude. */
const between = (min, max) =>
  fc.oneof(
    fc.double({ min, max, noNaN: true }),
    fc.noBias(fc.nat(2 ** 30)).map((step) => min + ((max - min) * step) / 2 ** 30),
  );

test.each([
  ['sin', sin, -7, 7],
  ['sin', sin, -1e6, 1e6],
  ['cos', cos, -7, 7],
  ['cos', cos, -1e6, 1e6],
  ['exp', exp, -745, 709.7],
  ['log', log, 0.5, 2],
  ['log', log, Number.MIN_VALUE, Number.MAX_VALUE / 2 ** 30],
])('%s is within 4 ulp of Math (case %#)', (name, exact, min, max) => {
  check(2000, between(min, max), (x) => ulps(exact(x), Math[name](x)) <= 4);
});

test('sin and cos keep that accuracy where they cross zero', () => {
  for (const quarters of [1, 2, 3, 4, 58, 1001, 600_000]) {
    const x = (quarters * Math.PI) / 2;
    expect(Math.max(ulps(sin(x), Math.sin(x)), ulps(cos(x), Math.cos(x)))).toBeLessThanOrEqual(4);
  }
});

test('atan2 is within 4 ulp of Math', () => {
  const coordinate = between(-1e12, 1e12).filter((value) => Math.abs(value) > 1e-100);
  check(2000, coordinate, coordinate, (y, x) => ulps(atan2(y, x), Math.atan2(y, x)) <= 4);
});

test('the axes and the ends of each range are exact', () => {
  expect([atan2(0, 0), atan2(0, 1), atan2(1, 0), atan2(0, -1), atan2(-1, 0)]).toEqual(
    [0, 0, 0.5, 1, -0.5].map((share) => share * Math.PI),
  );
  expect([sin(0), cos(0)]).toEqual([0, 1]);
  expect([0, -Infinity, Infinity, 710, Number.NaN].map(exp)).toEqual([1, 0, Infinity, Infinity, Number.NaN]);
  expect([1, 0, Infinity, -1].map(log)).toEqual([0, -Infinity, Infinity, Number.NaN]);
  expect([power(3, 0), power(3, 13), power(0.5, 10)]).toEqual([1, 1_594_323, 1 / 1024]);
});

test('wholePart forgives float error, and no more', () => {
  expect([0.3 / 0.1, 2.999999, 3.9].map(wholePart)).toEqual([3, 2, 3]);
});

test('an Angle agrees with Math, and is exact at quarter turns', () => {
  const at = (turns) => Object.assign(new Angle(), { turns }).resolve();
  check(1000, between(-1e5, 1e5), (turns) => {
    const radians = (turns % 1) * 2 * Math.PI;
    return Math.hypot(at(turns).sin - Math.sin(radians), at(turns).cos - Math.cos(radians)) < 2e-15;
  });
  expect([0.25, 0.5, -0.25, 7].map(at)).toMatchObject([
    { cos: 0, sin: 1 },
    { cos: -1, sin: 0 },
    { cos: 0, sin: -1 },
    { cos: 1, sin: 0 },
  ]);
});
