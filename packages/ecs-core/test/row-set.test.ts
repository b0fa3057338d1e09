import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RowSet } from '../src/index.ts';
import { ascending, check, times } from './world.ts';

// Long runs, so that whole words, and whole words of words, fill and empty.
const run = fc.record({
  action: fc.constantFrom('add', 'add', 'add', 'delete', 'deleteRange'),
  isAtOnce: fc.boolean(),
  from: fc.oneof(fc.nat(2), fc.nat(2200)),
  length: fc.nat(1300),
});

test('it behaves as a sorted set', () => {
  check(80, fc.array(run, { maxLength: 8 }), fc.array(fc.nat(3600)), (runs, probes) => {
    const rows = new RowSet();
    const model = new Set();
    for (const { action, isAtOnce, from, length } of runs) {
      const list = Int32Array.from({ length }, (_, i) => from + i).reverse();
      for (const row of list) model[action === 'add' ? 'add' : 'delete'](row);
      if (action === 'deleteRange') rows.deleteRange(from, from + length);
      else if (isAtOnce) rows[`${action}All`]({ rows: list, length });
      else for (const row of list) rows[action](row);
      let free = 1;
      while (model.has(free)) free++;
      expect(rows.firstFree()).toBe(free);
    }
    const members = ascending(model);
    expect([...rows]).toEqual(members);
    expect([rows.size, rows.end]).toEqual([members.length, (members.at(-1) ?? -1) + 1]);
    for (const from of [0, ...probes, ...runs.map((each) => each.from)]) {
      let free = from;
      while (model.has(free)) free++;
      const next = members.find((row) => row >= from) ?? -1;
      expect([rows.has(from), rows.next(from), rows.nextFree(from)]).toEqual([model.has(from), next, free]);
    }
    const list = new Int32Array(513);
    const listed = list.subarray(1, rows.list(512, 1024, list, 1));
    expect([...listed]).toEqual(members.filter((row) => row >= 512 && row < 1024));
  });
});

test('clearing forgets which words were full', () => {
  const rows = new RowSet();
  times(2048, (row) => rows.add(row));
  rows.clear();
  times(32, (row) => rows.add(row));
  rows.add(2000);
  expect([rows.size, rows.nextFree(0), rows.next(32)]).toEqual([33, 32, 2000]);
});

test('a walk sees the changes that are made ahead of it', () => {
  const rows = new RowSet();
  for (const row of [1, 40, 900]) rows.add(row);
  const walked = [];
  for (const row of rows) {
    walked.push(row);
    rows.delete(row);
    rows.delete(900);
    if (row === 1) rows.add(5000);
  }
  expect(walked).toEqual([1, 40, 5000]);
});
