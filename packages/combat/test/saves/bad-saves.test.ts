import { createCombat } from 'fusillade';
import { afterEach, describe, expect, test } from 'vitest';
import { BUSY_CONTENT, BUSY_OPTIONS } from './busy-fight.js';
import { decode, encode, rewrite, seal } from './byte-format.js';
import { busyCombat, busyContent, emptyBusyCombat, refusalOf } from './tools.ts';

const running = busyCombat(20);
const before = running.snapshot();
const busy = busyCombat(100).snapshot();
const small = (() => {
  const combat = emptyBusyCombat();
  combat.addWall({ x1: 0, y1: 0, x2: 1, y2: 1 });
  return combat.snapshot();
})();

function reasonFor(bytes, combat = running) {
  const error = refusalOf(() => combat.restore(bytes));
  return error?.code === 'invalid_save' ? error.message : 'not refused';
}

function withWord(bytes, place, value) {
  const copy = bytes.slice();
  new Int32Array(copy.buffer)[place] = value;
  return copy;
}

afterEach(() => expect(Buffer.compare(running.snapshot(), before)).toBe(0));

test('a second writer, which follows the docs, gives the same bytes', () => {
  expect(Buffer.compare(encode(decode(busy)), busy)).toBe(0);
});

test('a save cut short at any length is refused as truncated', () => {
  const lengths = [...small.keys()];
  expect(lengths.filter((length) => !/truncated/.test(reasonFor(small.subarray(0, length))))).toEqual([]);
});

test('a save with any one bit flipped is refused, for the part that the bit is in', () => {
  const byWord = [/not a Fusillade save/, /its format is/, /checksum/, /checksum/, /truncated|too long/];
  const bytes = small.slice();
  const missed = [];
  for (let bit = 0; bit < bytes.length * 8; bit++) {
    bytes[bit >> 3] ^= 1 << (bit & 7);
    if (!(byWord[bit >> 5] ?? /checksum/).test(reasonFor(bytes))) missed.push(bit);
    bytes[bit >> 3] ^= 1 << (bit & 7);
  }
  expect(missed).toEqual([]);
});

test("a combat's own snapshot is refused too, once it is damaged", () => {
  const bytes = running.snapshot();
  bytes[bytes.length - 9] ^= 1;
  expect(reasonFor(bytes)).toMatch(/checksum/);
});

test.each([undefined, null, 7, 'FUSL', [1, 2], {}, new Float64Array(8), new DataView(busy.buffer)])(
  'what is not bytes is refused (case %#)',
  (given) => expect(reasonFor(given)).toMatch(/not a Uint8Array/),
);

test('an oversized save is refused', () => {
  expect(reasonFor(new Uint8Array(2 ** 30 + 8))).toMatch(/too large, at 1073741832 bytes/);
  expect(reasonFor(Buffer.concat([small, Buffer.alloc(8)]))).toMatch(/too long/);
});

test('a small save that would fill gigabytes is refused', () => {
  const vast = { runs: [1, 16_000_000], columns: {} };
  const bytes = rewrite(small, ({ tables }) => Object.assign(tables, { Burst: vast, Windup: vast }));
  expect(reasonFor(bytes)).toMatch(/too large: it needs \d+ bytes of memory/);
});

test('a save from a newer release is refused, and says what is new', () => {
  const newer = (change) => reasonFor(rewrite(busy, change));
  expect(reasonFor(withWord(busy, 1, 2))).toMatch(
    /newer Fusillade: its format is 2, and this release reads 1/,
  );
  expect(newer(({ tables }) => Object.assign(tables, { Weather: tables.Liquid }))).toMatch(
    /newer.* no Weather/,
  );
  expect(
    newer(({ tables: { Flight } }) => Object.assign(Flight.columns, { spin: Flight.columns.speed })),
  ).toMatch(/newer.* no Flight\.spin/);
  expect(newer(({ counters }) => Object.assign(counters.Clock, { era: 1 }))).toMatch(/newer.* no Clock\.era/);
});

describe('a combat that cannot take the save', () => {
  const content = busyContent();
  const { orbs, halo, ...skills } = BUSY_CONTENT.skills;
  const { might, ...modifiers } = BUSY_CONTENT.modifiers;
  const { orb, ...projectiles } = BUSY_CONTENT.projectiles;
  const lesser = busyContent({ ...BUSY_CONTENT, projectiles, skills, modifiers });

  test.each([
    [{ tickRate: 30 }, /made at 60 ticks a second, and this combat runs at 30/],
    [{ maxProjectiles: 2 }, /maxProjectiles is 2/],
    [{ content: lesser }, /it needs .*, which the content lacks/],
  ])('refuses it, and is untouched (case %#)', (options, reason) => {
    const combat = createCombat({ ...BUSY_OPTIONS, content, ...options });
    combat.addActor({ x: 1, y: 2, radius: 3, team: 'a' });
    const untouched = combat.snapshot();
    expect(reasonFor(busy, combat)).toMatch(reason);
    expect(combat.snapshot()).toEqual(untouched);
  });

  test('lists every definition that it lacks', () => {
    const { given } = refusalOf(() => createCombat({ content: lesser }).restore(busy));
    expect(given.sort()).toEqual(['modifiers.might', 'projectiles.orb', 'skills.halo', 'skills.orbs']);
  });
});

test.each([1, 4, 8])(
  'a Node Buffer at offset %i opens if it is whole, and not if it is damaged',
  (offset) => {
    const buffer = Buffer.alloc(busy.length + 16).subarray(offset, offset + busy.length);
    buffer.set(busy);
    const combat = emptyBusyCombat();
    combat.restore(buffer);
    expect(Buffer.compare(combat.snapshot(), busy)).toBe(0);
    buffer[100] ^= 4;
    expect(reasonFor(buffer)).toMatch(/checksum/);
  },
);

describe('with its checksum made right again', () => {
  const fill =
    (table, field, value) =>
    ({ tables }) =>
      tables[table].columns[field].values.fill(value);
  const move = (table, runs) => (save) => Object.assign(save.tables, { [table]: { runs, columns: {} } });
  const count = (group, fields) => (save) => Object.assign(save.counters[group], fields);

  test.each([
    ['Projectile.id points outside the directory', fill('Projectile', 'id', 9999)],
    ['its entities do not add up', ({ tables }) => tables.Projectile.columns.id.values.reverse()],
    ['Entity has a wrong handle', fill('Entity', 'handle', 5)],
    ['Modifier.node is not a modifier', fill('Modifier', 'node', 0)],
    ['Modifier.level is -1, outside its range', fill('Modifier', 'level', -1)],
    ['Body.team points at nothing', fill('Body', 'team', 2 ** 30)],
    ['Body.team points at nothing', fill('Body', 'team', -(2 ** 31) + 1)],
    ['Payload.cast points at nothing', fill('Payload', 'cast', 0)],
    ['VictimSet.references is too low', fill('VictimSet', 'references', 0)],
    ['the lists of SkillSlot are broken', fill('SkillSlot', 'next', 1)],
    ['the lists of Modifier are broken', fill('ModifierList', 'first', 0)],
    ['the lists of Proc are broken', count('Procs', { first: 1e6 })],
    ['Orb and OrbRecord disagree', fill('OrbRecord', 'record', 1)],
    [
      'a cast descends from itself',
      (save) => [fill('Cast', 'parent', 1), fill('Cast', 'references', 9999)].map((change) => change(save)),
    ],
    ['its tick is not a count', count('Clock', { tick: 0.5 })],
    ['Tiles has an impossible size', count('Tiles', { columns: 1e9 })],
    ['Ground has the wrong rows', count('Terrain', { rows: 14 })],
    ['Rest has the wrong rows', move('Rest', [1, 1])],
    ['Position has the wrong rows', move('Position', [1, 1])],
    ['the rows of Push are out of order', move('Push', [1, 2 ** 30])],
    [
      'Flight.speed has the wrong type',
      ({ tables }) => Object.assign(tables.Flight.columns.speed, { type: 'i32' }),
    ],
  ])('%s (case %#)', (reason, change) => {
    expect(reasonFor(rewrite(busy, change))).toContain(`it was not written by Fusillade: ${reason}`);
  });

  test('a directory that is too long, or is not JSON', () => {
    expect(reasonFor(seal(withWord(busy, 5, busy.length)))).toMatch(/its directory overruns it/);
    expect(reasonFor(seal(withWord(busy, 6, 0)))).toMatch(/its directory cannot be read/);
  });
});
