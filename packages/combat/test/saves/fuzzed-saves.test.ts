import fc from 'fast-check';
import { compareSnapshots } from 'fusillade';
import { expect, test } from 'vitest';
import { BUSY_CONTENT } from './busy-fight.js';
import { rewrite, seal } from './byte-format.js';
import { hostileJson, mutated } from './mutations.ts';
import { busyCombat, emptyBusyCombat, forAll, refusalOf, run } from './tools.ts';

const source = busyCombat(236);
source.damage(source.actors()[0].actor, 1);
const original = source.snapshot();

/** Content under which a restore has most to do: it drops shots, zones, beams, bursts and timers. */
function editedContent() {
  const data = structuredClone(BUSY_CONTENT);
  for (const name of ['orb', 'wave', 'missile', 'arrow']) data.projectiles[name] = data.projectiles.bullet;
  for (const name of ['embers', 'halo', 'laser', 'rifle', 'volley', 'zap']) data.skills[name].effects = [];
  return data;
}

const combats = [emptyBusyCombat(), emptyBusyCombat(editedContent())];
const index = fc.noBias(fc.nat());
const word = fc.oneof(fc.integer({ min: -2, max: 40 }), fc.integer());
const pick = (list, n) => list[n % list.length];

/** Either it is refused and nothing has changed, or it is taken whole. */
function offer(bytes) {
  refusalOf(() => compareSnapshots(original, bytes));
  for (const combat of combats) {
    const before = combat.snapshot();
    const error = refusalOf(() => combat.restore(bytes));
    if (error) expect([error.code, Buffer.compare(combat.snapshot(), before)]).toEqual(['invalid_save', 0]);
    else expect(combat.hash()).toMatch(/^[0-9a-f]{16}$/);
  }
}

test('random bytes, alone or after a true header, are refused', () => {
  forAll(300, fc.uint8Array({ maxLength: 200, size: 'max' }), fc.nat(24), (noise, kept) => {
    const bytes = Buffer.concat([original.subarray(0, kept), noise]);
    expect(refusalOf(() => combats[0].restore(bytes))?.code).toBe('invalid_save');
  });
});

test('any words overwritten, with the checksum made right', () => {
  forAll(40, fc.array(fc.tuple(index, word), { minLength: 1, maxLength: 6 }), (changes) => {
    const words = new Int32Array(original.slice().buffer);
    for (const [place, value] of changes) words[place % words.length] = value;
    offer(seal(new Uint8Array(words.buffer)));
  });
});

test('any whole-number column changed, with the checksum made right', () => {
  forAll(80, index, index, word, (column, row, value) => {
    const change = ({ tables }) => {
      const columns = Object.values(tables).flatMap((table) => Object.values(table.columns));
      const { values } = pick(
        columns.filter(({ type }) => type !== 'f64'),
        column,
      );
      values[row % values.length] = value;
    };
    offer(rewrite(original, change));
  });
});

test('any table moved, or left out in whole or part, with the checksum made right', () => {
  forAll(50, index, index, word, (table, n, shift) => {
    const change = ({ tables }) => {
      const name = pick(Object.keys(tables), table);
      const { runs, columns } = tables[name];
      if (n % 3 === 0) delete tables[name];
      else if (n % 3 === 1) delete columns[pick(Object.keys(columns), n >> 2)];
      else runs[runs.length - 2] += shift;
    };
    offer(rewrite(original, change));
  });
});

test('any value in the directory changed, with the checksum made right', () => {
  const part = fc.constantFrom('counters', 'nodes', 'texts', 'events', 'content');
  forAll(50, part, index, hostileJson, (key, place, value) => {
    offer(rewrite(original, (save) => Object.assign(save, { [key]: mutated(save[key], place, value) })));
  });
});

test('after all that, a true save still gives the true fight', () => {
  const [combat] = combats;
  combat.restore(original);
  for (const each of [combat, source]) run(each, 30);
  expect(compareSnapshots(combat.snapshot(), source.snapshot())).toBeUndefined();
});
