import { expect, test } from 'vitest';
import { floats, ints, nodeIds, Table, texts } from '../src/index.ts';
import { times } from './world.ts';

const VALUES = { weight: 0.5, count: -3, node: 7, name: 'seven' };

function withOneRow() {
  const table = new Table({ weight: floats(), count: ints(), node: nodeIds(), name: texts() });
  const row = table.add();
  for (const [name, value] of Object.entries(VALUES)) table.columns[name][row] = value;
  const read = (at) =>
    Object.fromEntries(Object.entries(table.columns).map(([name, column]) => [name, column[at]]));
  return { table, row, read };
}

test('it hands out the lowest free row, and never row 0', () => {
  const table = new Table({ count: ints() });
  expect(times(4, () => table.add())).toEqual([1, 2, 3, 4]);
  table.remove(2);
  table.remove(3);
  expect(times(3, () => table.add())).toEqual([2, 3, 5]);
});

test('a reused row is zeroed in every kind of column', () => {
  const { table, row, read } = withOneRow();
  table.remove(row);
  expect(read(table.add())).toEqual({ weight: 0, count: 0, node: 0, name: '' });
});

test('growth keeps the values, and the identity of the columns', () => {
  const { table, row, read } = withOneRow();
  const { columns } = table;
  times(1000, () => table.add());
  expect(table.columns).toBe(columns);
  expect(read(row)).toEqual(VALUES);
});

test('a row can be copied beyond the capacity, unless it is not in use', () => {
  const { table, row, read } = withOneRow();
  table.copy(row, 500);
  table.copy(2, 600);
  expect(read(500)).toEqual(VALUES);
  expect([...table.rows]).toEqual([row, 500]);
});

test('a table that shrinks gives up its room, and can grow again', () => {
  const table = new Table({ value: floats() });
  table.reserve(1000);
  table.shrink();
  expect([table.capacity, table.columns.value.length]).toEqual([16, 16]);
  table.put(500);
  expect(table.columns.value[500]).toBe(0);
});
