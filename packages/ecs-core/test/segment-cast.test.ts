import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SegmentCast } from '../src/index.ts';

function entry(shape, [x, y, z = 0], [dx, dy, dz = 0]) {
  const cast = Object.assign(new SegmentCast(), shape);
  Object.assign(cast.start, { x, y, z });
  Object.assign(cast.travel, { x: dx, y: dy, z: dz });
  return cast.solve() ? cast.enter : undefined;
}

const disc = { radius: 5, top: 10 };
const rounded = { ...disc, halfWidth: 10, halfDepth: 20 };

test.each([
  ['meets a disc off centre', disc, [-20, 3], [32, 0], 0.5],
  ['grazes a disc', disc, [-10, 5], [40, 0], 0.25],
  ['just reaches a disc', disc, [-10, 0], [5, 0], 1],
  ['stops short', disc, [-10, 0], [4.9, 0], undefined],
  ['has already left', disc, [6, 0], [10, 0], undefined],
  ['starts inside', disc, [0, 0], [10, 0], -0.5],
  ['rests on the surface', disc, [3, 4], [0, 0], -Infinity],
  ['rests outside', disc, [4, 4], [0, 0], undefined],
  ['drops onto the top', disc, [0, 0, 20], [0, 0, -40], 0.25],
  ['comes down only after passing over', disc, [-10, 0, 30], [40, 0, -40], undefined],
  ['meets a side', rounded, [-35, 0], [80, 0], 0.25],
  ['meets a rounded corner', rounded, [-30, 23], [32, 0], 0.5],
  ['cuts only the corner that rounding removes', rounded, [9, 29], [10, -10], undefined],
  ['meets a small disc from very far away', disc, [-1e9, 3], [2e9 - 8, 0], 0.5],
])('a point that %s', (_, shape, start, travel, enter) => {
  expect(entry(shape, start, travel)).toBe(enter);
});

test('it agrees with sampling along the line', () => {
  const size = fc.nat(12);
  const shapes = fc.record({ halfWidth: size, halfDepth: size, radius: size, top: size });
  const coordinate = fc.integer({ min: -20, max: 20 });
  const point = fc.tuple(coordinate, coordinate, coordinate);
  const property = fc.property(shapes, point, point, (shape, start, end) => {
    const travel = end.map((value, axis) => value - start[axis]);
    const gapAt = (fraction) => {
      const [x, y, z] = start.map((value, axis) => value + travel[axis] * fraction);
      const level = Math.hypot(
        Math.max(0, Math.abs(x) - shape.halfWidth),
        Math.max(0, Math.abs(y) - shape.halfDepth),
      );
      return Math.max(level - shape.radius, -z, z - shape.top);
    };
    const enter = entry(shape, start, travel);
    if (enter !== undefined) expect(gapAt(Math.max(0, enter))).toBeLessThan(1e-9);
    const samples = Array.from({ length: 129 }, (_, step) => step / 128);
    expect(samples.filter((fraction) => fraction < (enter ?? 2) - 1e-9 && gapAt(fraction) <= 0)).toEqual([]);
  });
  fc.assert(property, { seed: 2, numRuns: 1000 });
});
