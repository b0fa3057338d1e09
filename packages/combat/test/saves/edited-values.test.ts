import fc from 'fast-check';
import { createCombat, defineContent } from 'fusillade';
import { expect, test } from 'vitest';
import { CROWD_CONTENT, startBusyCrowd } from './busy-crowd.js';
import { decode, rewrite } from './byte-format.js';
import { busyCombat, emptyBusyCombat, forAll, refusalOf, run } from './tools.ts';

const original = busyCombat(236).snapshot();
const saved = decode(original);
const combat = emptyBusyCombat();

const setColumn = (table, field, value) => (save) => save.tables[table].columns[field].values.fill(value);
const setCounter = (group, field, value) => (save) => {
  save.counters[group][field] = Number.isFinite(value) ? value : `${value}`;
};

test.each([
  ['ZonePulse.interval is 0, outside its range of 0.0001 to Infinity', setColumn('ZonePulse', 'interval', 0)],
  ['ZonePulse.interval is 0', ({ tables }) => delete tables.ZonePulse.columns.interval],
  ['BeamPulse.interval is 1e-300', setColumn('BeamPulse', 'interval', 1e-300)],
  ['ModifierPulse.interval is -1', setColumn('ModifierPulse', 'interval', -1)],
  ['ZonePulse.count is -1000000000000', setColumn('ZonePulse', 'count', -1e12)],
  ['Position.x is NaN', setColumn('Position', 'x', Number.NaN)],
  ['Body.radius is -1', setColumn('Body', 'radius', -1)],
  ['Bounce.elasticity is 2', setColumn('Bounce', 'elasticity', 2)],
  ['BeamUse.node cannot be empty', setColumn('BeamUse', 'node', 0)],
  [
    'BurstUse.node cannot be skills.',
    setColumn('BurstUse', 'node', saved.tables.ZoneUse.columns.node.values[0]),
  ],
  ['Orb.node cannot be skills.', setColumn('Orb', 'node', saved.tables.ZoneUse.columns.node.values[0])],
  [
    'SkillSlot has the same row twice',
    setColumn('SkillSlot', 'node', saved.tables.SkillSlot.columns.node.values[0]),
  ],
  ['Aura and Zone disagree', setColumn('Zone', 'owner', 0)],
  ['RepeatUse.headingX is -Infinity', setColumn('RepeatUse', 'headingX', -Infinity)],
  ['Flight.bend is Infinity', setColumn('Flight', 'bend', Infinity)],
  ['ProcQueues.turn is -2', setCounter('ProcQueues', 'turn', -2)],
  ['Terrain.spacing is 0', setCounter('Terrain', 'spacing', 0)],
  ['Clock.tick is 1000000000000000', setCounter('Clock', 'tick', 1e15)],
  ['is over a second behind with its pulses', setCounter('Clock', 'tick', 1e9)],
])('it is refused, and changes nothing, if %s (case %#)', (reason, change) => {
  const before = combat.hash();
  const { code, message } = refusalOf(() => combat.restore(rewrite(original, change)));
  expect([code, message, combat.hash()]).toEqual(['invalid_save', expect.stringContaining(reason), before]);
});

const busy = { combat, original };
const HOSTILE = [0, -1, 2, 1e-300, 1e6, -1e12, 1e12, -1e300, 1e300, -Infinity, Infinity, Number.NaN];
const hostile = fc.constantFrom(...HOSTILE);
const pick = (list) => fc.noBias(fc.constantFrom(...list));
const fieldsOf = (groups, fields) =>
  Object.entries(groups).flatMap(([name, group]) => Object.keys(fields(group)).map((field) => [name, field]));
const columns = fieldsOf(saved.tables, (table) => table.columns);

function isRefusedOrSteps(change, { combat, original } = busy) {
  const error = refusalOf(() => combat.restore(rewrite(original, change)));
  if (error) return void expect(error.code).toBe('invalid_save');
  const { tick } = combat;
  run(combat, 10);
  expect(combat.tick).toBe(tick + 10);
}

test('with any value of any column replaced, it is refused or else steps', () => {
  forAll(100, pick(columns), fc.nat(), hostile, ([table, field], row, value) => {
    isRefusedOrSteps(({ tables }) => {
      const { values } = tables[table].columns[field];
      values[row % values.length] = value;
    });
  });
});

test('with any timer set to anything, it is refused or else steps', () => {
  const timers = columns.filter(([table]) => /Pulse$|^SkillSlot$|^Windup$|^Burst$/.test(table));
  forAll(60, pick(timers), hostile, ([table, field], value) =>
    isRefusedOrSteps(setColumn(table, field, value)),
  );
});

test('with any counter replaced, it is refused or else steps', () => {
  const counters = fieldsOf(saved.counters, (group) => group);
  forAll(40, pick(counters), hostile, ([group, field], value) =>
    isRefusedOrSteps(setCounter(group, field, value)),
  );
});

test("with any value of a crowd's columns replaced, it is refused or else steps", () => {
  const combat = createCombat({ content: defineContent(CROWD_CONTENT), seed: 1 });
  const step = startBusyCrowd(combat);
  while (combat.tick < 227) step();
  const crowd = { combat, original: combat.snapshot() };
  const all = fieldsOf(decode(crowd.original).tables, (table) => table.columns);
  const own = all.filter(([table]) => /^(Walk|Flow|move:|Pickup|Lineage)/.test(table));
  expect(own.length).toBeGreaterThan(30);
  forAll(100, pick(own), hostile, ([table, field], value) =>
    isRefusedOrSteps(setColumn(table, field, value), crowd),
  );
});
