import { expect, test } from 'vitest';
import { arena } from '../arena.ts';
import { rewrite } from './byte-format.js';
import { drift, OWN_KINDS, rend } from './own-kinds.ts';
import { busyCombat, emptyBusyCombat, run } from './tools.ts';

test('columns, tables and counters that a save lacks take their defaults, whatever the combat held', () => {
  const original = busyCombat(40);
  const older = rewrite(original.snapshot(), ({ tables, counters }) => {
    delete tables.Body.columns.aircraft;
    delete tables.SheetValue.columns['area.scale'];
    delete tables.Aim;
    delete counters.Overflow;
  });
  const combat = busyCombat(1);
  for (const { actor } of combat.actors()) combat.updateActor(actor, { aircraft: true, aim: { x: 0, y: 1 } });
  combat.restore(older);
  for (const each of [original, combat]) run(each, 30);
  expect(combat.hash()).toBe(original.hash());
});

test('a text column that a save lacks is blank', () => {
  const older = rewrite(busyCombat(1).snapshot(), ({ tables }) => delete tables.Body.columns.kind);
  const combat = emptyBusyCombat();
  combat.restore(older);
  expect(new Set(combat.actors().map(({ kind }) => kind))).toEqual(new Set([undefined]));
});

test.each([
  [['sideways'], ['sideways', 'extra'], 7],
  [[], ['extra'], 0],
  [['sideways', 'extra'], ['sideways'], 7],
  [['sideways'], [], 0],
])("a game's path may change its state from %j to %j", (was, is, y) => {
  const [before, after] = [was, is].map((state) => arena(OWN_KINDS, { kinds: [drift(state), rend] }));
  before.hero({ y: 99 });
  const shot = before.shoot('leaf');
  after.combat.restore(before.combat.snapshot());
  after.run(1);
  expect(after.combat.getProjectile(shot)).toMatchObject({ x: expect.closeTo(60), y: expect.closeTo(y) });
});

test('a column that stands at its default changes no hash', () => {
  const hashes = [['sideways'], ['sideways', 'extra']].map((state) => {
    const { combat, shoot } = arena(OWN_KINDS, { kinds: [drift(state), rend] });
    shoot('leaf');
    return combat.hash();
  });
  expect(hashes[1]).toBe(hashes[0]);
});

test('a save whose casts have lost their roots still runs', () => {
  const orb = { path: { type: 'circle', orbitRadius: 9, degreesPerSecond: 90, followOwner: true } };
  const effects = [{ type: 'fire', projectile: 'orb', maxGenerations: 2 }];
  const { combat, hero, run } = arena({ projectiles: { orb }, skills: { halo: { windup: 0.5, effects } } });
  combat.cast(hero(), 'halo');
  combat.restore(rewrite(combat.snapshot(), ({ tables }) => delete tables.Cast.columns.isFirst));
  run(1);
  expect(combat.projectileCount).toBe(1);
});
