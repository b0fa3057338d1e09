import { compareSnapshots } from 'fusillade';
import { expect, test } from 'vitest';
import { arena } from '../arena.ts';
import { decode, encode } from './byte-format.js';
import { busyCombat, emptyBusyCombat, refusalOf } from './tools.ts';

const path = { type: 'direction', speed: 60 };
const data = { projectiles: { bolt: { path }, dart: { path } } };

/** Two fights with two actors each, and the difference between them once `part` has had its way. */
function differenceAfter(part) {
  const fights = [arena(data), arena(data)];
  const [actor] = fights.map(({ hero, enemy }) => hero() && enemy(5, 0, { health: 10, kind: 'imp' }));
  part(...fights, actor);
  const [a, b] = fights.map(({ combat }) => combat);
  const difference = compareSnapshots(a.snapshot(), b.snapshot());
  expect(a.hash() === b.hash()).toBe(difference === undefined);
  return difference;
}

test('equal fights do not differ', () => {
  expect(differenceAfter(() => {})).toBeUndefined();
});

test.each([
  [{ x: 5 + 2 ** -50 }, { component: 'Position', field: 'x', a: 5, b: 5 + 2 ** -50 }],
  [{ health: 9 }, { component: 'Health', field: 'current', a: 10, b: 9 }],
  [{ kind: 'elf' }, { component: 'Body', field: 'kind', a: 'imp', b: 'elf' }],
])('it names the component, entity and field that %j changes', (fields, expected) => {
  expect(differenceAfter((_, b, actor) => b.combat.updateActor(actor, fields))).toEqual({
    ...expected,
    entity: 2,
  });
});

test('it names an entity that only one has', () => {
  const expected = { component: 'Entity', entity: 2, field: 'exists', a: false, b: true };
  expect(differenceAfter((a, _, actor) => a.combat.removeActor(actor))).toEqual(expected);
});

test('it gives definitions by name', () => {
  const expected = { component: 'Projectile', field: 'id', a: 'projectiles.bolt', b: 'projectiles.dart' };
  expect(differenceAfter((a, b) => [a.shoot('bolt'), b.shoot('dart')])).toMatchObject(expected);
});

test('it names a counter', () => {
  const expected = { component: 'Clock', entity: undefined, field: 'tick', a: 1, b: 0 };
  expect(differenceAfter((a) => a.combat.step())).toEqual(expected);
});

test('it refuses what is not a save', () => {
  expect(refusalOf(() => compareSnapshots(new Uint8Array(64), new Uint8Array(64))).code).toBe('invalid_save');
});

test('the hash notices the lowest bit of a value, in any table', () => {
  const save = decode(busyCombat(3).snapshot());
  const combat = emptyBusyCombat();
  const hashNow = () => combat.restore(encode(save)) && combat.hash();
  const hashes = [hashNow()];
  for (const { columns } of Object.values(save.tables)) {
    const isPlain = ([field, { type, values }]) =>
      type === 'f64' && field !== 'handle' && values[0] < Infinity;
    const [, column] = Object.entries(columns).find(isPlain) ?? [];
    if (!column) continue;
    column.values[0] = column.values[0] * (1 + Number.EPSILON) || Number.MIN_VALUE;
    hashes.push(hashNow());
  }
  expect(hashes.length).toBeGreaterThan(20);
  expect(new Set(hashes).size).toBe(hashes.length);
});
