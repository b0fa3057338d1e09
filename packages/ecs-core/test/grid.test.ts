import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Capsule, Grid, RowList } from '../src/index.ts';
import { ascending, check } from './world.ts';

// Whole numbers, so that shapes often touch exactly, and the brute force has no rounding.
const coordinate = fc.integer({ min: -150, max: 150 });
const size = fc.oneof({ arbitrary: fc.nat(12), weight: 12 }, { arbitrary: fc.nat(120), weight: 1 });
const shape = fc.record({ x: coordinate, y: coordinate, halfWidth: size, halfDepth: size, radius: size });
const shapes = fc.array(shape, { size: 'medium' });
const layout = fc.record({
  cellSize: fc.constantFrom(0.01, 3, 20, 1e4),
  margin: fc.nat(15),
  offset: fc.constantFrom(0, -1e8, 1e11),
});

function touch(a, b) {
  const x = Math.max(0, Math.abs(a.x - b.x) - a.halfWidth - b.halfWidth);
  const y = Math.max(0, Math.abs(a.y - b.y) - a.halfDepth - b.halfDepth);
  return x * x + y * y <= (a.radius + b.radius) ** 2;
}

const moved = (bounds, offset) => ({ ...bounds, x: bounds.x + offset, y: bounds.y - offset });

function gridOf(items, { cellSize, margin, offset }) {
  const grid = new Grid();
  grid.tune(cellSize, margin);
  grid.reset(items.length);
  for (const [id, item] of items.entries()) grid.insert(id, moved(item, offset));
  return grid;
}

function gather(grid, bounds) {
  const found = new RowList();
  grid.gather(bounds, found);
  return ascending(found.rows.subarray(0, found.length));
}

test('gather finds every item that touches, once, whatever the layout', () => {
  check(80, shapes, shapes, layout, (items, queries, options) => {
    const grid = gridOf(items, options);
    const found = queries.map((query) =>
      gather(grid, moved(query, options.offset)).filter((id) => touch(items[id], query)),
    );
    expect(found).toEqual(queries.map((query) => [...items.keys()].filter((id) => touch(items[id], query))));
  });
});

test('probe notices any item that a disc touches, and near the origin and within the margin no other', () => {
  check(80, shapes, shapes, layout, (items, queries, options) => {
    const discs = queries.map((query) => ({ ...query, halfWidth: 0, halfDepth: 0 }));
    const grid = gridOf(items, options);
    const wrong = discs.filter((disc) => {
      const capsule = { ...moved(disc, options.offset), radius: disc.radius, reach: disc.radius };
      const isNear = grid.probe(Object.assign(new Capsule(), capsule));
      const touches = items.some((item) => touch(item, disc));
      const isExact = options.offset === 0 && disc.radius <= options.margin;
      return touches ? !isNear : isNear && isExact;
    });
    expect(wrong).toEqual([]);
  });
});

test('an id in several places is gathered once, a distant one never, and a reset forgets all', () => {
  const disc = (x, radius) => ({ x, y: 0, halfWidth: 0, halfDepth: 0, radius });
  const grid = gridOf([disc(0, 1), disc(500, 1)], { cellSize: 4, margin: 0, offset: 0 });
  grid.insert(0, disc(10, 1));
  expect([grid.idCount, gather(grid, disc(5, 20))]).toEqual([2, [0]]);
  grid.reset(1);
  expect(gather(grid, disc(5, 1000))).toEqual([]);
});
