import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Alarm, floats, Table, timedBy } from '../src/index.ts';
import { check, times, world } from './world.ts';

test('the clock does not drift', () => {
  const { core, tick } = world({ tickRate: 30 });
  times(30_000, () => tick());
  expect([core.clock.tick, core.clock.now]).toEqual([30_000, 1000]);
});

describe('Agenda', () => {
  test('items run by time, then task, subject and other, with the clock at each', () => {
    const item = fc.tuple(
      fc.nat(8).map((step) => step / 100),
      fc.nat(2),
      fc.nat(3),
      fc.nat(3),
    );
    check(100, fc.array(item, { size: 'medium' }), fc.boolean(), (items, isSorted) => {
      const {
        core: { agenda, clock },
        tick,
      } = world();
      const ran = [];
      const tasks = times(3, (task) => ({
        run: (row) => ran.push([clock.now, task, ...items[row].slice(2)]),
      }));
      agenda.setTasks(tasks);
      const dueAt = Float64Array.from(items, ([time]) => time);
      tick(() => {
        for (const [row, [, task, subject, other]] of items.entries())
          agenda.add(tasks[task], dueAt, row, subject, other);
        if (isSorted) agenda.sort();
      });
      expect(ran).toEqual(items.toSorted((a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2] || a[3] - b[3]));
    });
  });

  test('a task can add more, and the clock neither goes back nor leaves the tick', () => {
    const {
      core: { agenda, clock },
      tick,
    } = world();
    const dueAt = Float64Array.of(0.05, 0.1 + 1e-10, 0.02, 0.07);
    const ran = [];
    const add = (row) => agenda.add(task, dueAt, row, row, 0);
    const task = {
      run(row) {
        ran.push(clock.now);
        if (row === 0) [2, 3].forEach(add);
      },
    };
    agenda.setTasks([task]);
    tick(() => [0, 1].forEach(add));
    expect(ran).toEqual([0.05, 0.05, 0.07, 0.1]);
  });

  test('a stage can look ahead in order of time, items that came late included, and skip what it has seen', () => {
    const {
      core: { agenda, clock },
      tick,
    } = world();
    const dueAt = Float64Array.of(0.04, 0.01, 0.03, 0.02, 0.025);
    const ran = [];
    const task = { run: (row) => ran.push(row) };
    function rowsAhead(most) {
      const end = agenda.lookAhead(most);
      return Array.from(agenda.items.run.subarray(agenda.head, end), (item) => agenda.items.row[item]);
    }
    agenda.setTasks([task]);
    tick(() => {
      for (const row of [0, 1, 2, 3]) agenda.add(task, dueAt, row, row, 0);
      expect([rowsAhead(3), rowsAhead(9)]).toEqual([
        [1, 3, 2],
        [1, 3, 2, 0],
      ]);
      agenda.add(task, dueAt, 4, 4, 0);
      expect(rowsAhead(9)).toEqual([1, 3]);
      agenda.skipTo(agenda.head + 1);
      expect([clock.now, rowsAhead(9)]).toEqual([0.02, [4, 2, 0]]);
    });
    expect(ran).toEqual([4, 2, 0]);
  });
});

describe('Alarm', () => {
  /** The row and tick of each wake in three ticks of 0.1 s. `wake` is given the table and the row. */
  function wakes(dueTimes, wake, boundary) {
    const { core, tick } = world();
    const table = new Table({ dueAt: floats() });
    times(dueTimes.length, () => table.add());
    table.columns.dueAt.set(dueTimes, 1);
    const woken = [];
    const note = (row) => {
      woken.push([row, core.clock.tick]);
      wake(table, row);
    };
    const alarm = new Alarm(core, timedBy(table), note, boundary);
    core.agenda.setTasks([alarm]);
    times(3, () => tick(() => alarm.scheduleAll()));
    return woken;
  }

  test.each([
    ['ends', [1, 1, 1, 1, 2]],
    ['opens', [1, 2, 2, 2, 2]],
  ])('a time within 1e-9 of the line belongs to the tick that it %s', (boundary, ticks) => {
    const dueTimes = [-2e-9, -5e-10, 0, 5e-10, 2e-9].map((offset) => 0.1 + offset);
    expect(wakes(dueTimes, (table, row) => table.remove(row), boundary).map(([, tick]) => tick)).toEqual(
      ticks,
    );
  });

  test('a row can wake several times in a tick', () => {
    const woken = wakes([0.04], ({ columns }, row) => {
      columns.dueAt[row] += 0.04;
    });
    expect(woken.map(([, tick]) => tick)).toEqual([1, 1, 2, 2, 2, 3, 3]);
  });

  test('moving or removing a row cancels its wake', () => {
    const woken = wakes([0.01, 0.02, 0.03], (table, row) => {
      table.remove(row);
      table.remove(2);
      table.columns.dueAt[3] = 0.25;
    });
    expect(woken).toEqual([
      [1, 1],
      [3, 3],
    ]);
  });
});
