import { expect, test } from 'vitest';
import { times } from '../flight/oracle.ts';
import { about } from '../flight/range.ts';
import { battery } from './mortar.ts';

const at = { x: 300, y: 0 };
const strayOf = ({ x, y }) => Math.hypot(x - at.x, y - at.y);

/** Kolmogorov's distance from a uniform spread over 0 to 1. */
const unevenness = (shares) =>
  Math.max(...shares.toSorted((a, b) => a - b).map((share, i) => Math.abs(share - i / shares.length)));

test.each([
  [undefined, 60],
  [{ type: 'scatter' }, 60],
  [{ type: 'scatter', radius: 25 }, 25],
])('with the pattern %j, shells draw a uniform angle and a uniform distance up to %d', (pattern, radius) => {
  const { salvo, seen } = battery({ fire: { count: 2000, pattern } });
  const shells = salvo({ at });
  expect(Math.max(...shells.map(strayOf))).toBeLessThanOrEqual(radius);
  // A fair sample of 2,000 passes this limit 999 times in 1,000.
  expect(unevenness(shells.map((shell) => strayOf(shell) / radius))).toBeLessThan(0.044);
  expect(unevenness(shells.map(({ x, y }) => 0.5 + Math.atan2(y, x - at.x) / (2 * Math.PI)))).toBeLessThan(
    0.044,
  );
  expect(seen('spawn').filter(({ x, y }) => x !== 0 || y !== 0)).toEqual([]);
});

test.each([
  [3, undefined, { x: 1, y: 0 }, [-18, 0, 18]],
  [2, undefined, { x: 1, y: 0 }, [-9, 9]],
  [4, 10, { x: -0.6, y: 0.8 }, [-15, -5, 5, 15]],
])('%d perpendicular shells, spaced %s, fly parallel along %j', (count, spacing, { x, y }, sides) => {
  const { salvo, seen } = battery({ fire: { count, pattern: { type: 'perpendicular', spacing } } });
  const lineAt = (distance) =>
    sides.map((side) => about({ x: x * distance - y * side, y: y * distance + x * side }));
  expect(salvo({ at: { x: 300 * x, y: 300 * y } })).toMatchObject(lineAt(300));
  expect(seen('spawn')).toMatchObject(lineAt(0));
});

test('a lone perpendicular shell scatters instead', () => {
  const { combat, gunner, salvo } = battery({ fire: { pattern: { type: 'perpendicular' } } });
  times(1999, () => combat.cast(gunner, 'mortar', { at }));
  expect(unevenness(salvo({ at }).map((shell) => strayOf(shell) / 60))).toBeLessThan(0.044);
});

test.each([
  [0, 0, 3],
  [2, 0, 5],
  [2, 1, 10],
])('3 shells, %d more projectiles and a doubleShotChance of %d make %d', (more, chance, count) => {
  const stats = [
    { stat: 'projectileCount', add: more },
    { stat: 'doubleShotChance', add: chance },
  ];
  expect(battery({ fire: { count: 3 }, stats }).salvo()).toHaveLength(count);
});

test('one roll doubles the whole salvo', () => {
  const { combat, gunner } = battery({
    fire: { count: 3 },
    stats: [{ stat: 'doubleShotChance', add: 0.25 }],
  });
  const sizes = times(400, () => {
    const before = combat.projectileCount;
    combat.cast(gunner, 'mortar');
    return combat.projectileCount - before;
  });
  expect(new Set(sizes)).toEqual(new Set([3, 6]));
  // Four standard deviations.
  expect(Math.abs(sizes.filter((size) => size === 6).length - 100)).toBeLessThan(35);
});
