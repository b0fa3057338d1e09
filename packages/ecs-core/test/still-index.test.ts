import { expect, test } from 'vitest';
import { Bounds } from '../src/space/shapes.ts';
import { StillIndex } from '../src/space/still-index.ts';
import { RowList } from '../src/state/row-list.ts';
import { RowSet } from '../src/state/row-set.ts';

test('it lists every present row, and never more removed ones than those', () => {
  const rows = new RowSet();
  const insert = (row, grid) => grid.insert(row, Object.assign(new Bounds(), { x: row }));
  const index = new StillIndex({ rows, tune() {}, insert });
  const everywhere = Object.assign(new Bounds(), { radius: 1000 });
  for (let row = 1; row <= 100; row++) rows.add(row);
  index.current();
  for (let row = 1; row <= 100; row++) {
    rows.delete(row);
    index.removed();
    const found = new RowList();
    index.current().gather(everywhere, found);
    expect([...found.rows.subarray(0, found.length)]).toEqual(expect.arrayContaining([...rows]));
    expect(found.length).toBeLessThanOrEqual(2 * rows.size);
  }
});
