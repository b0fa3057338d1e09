import { readFileSync } from 'node:fs';
import { defineEffect, definePath, definePattern } from 'fusillade';
import { expect, test } from 'vitest';
import { arena } from '../arena.ts';

const page = readFileSync(new URL('../../../../docs/extending.md', import.meta.url), 'utf8');
const missingFromPage = (names) => names.filter((name) => !new RegExp(`\`${name}\\b`).test(page));

const contexts = {};
const spec = { type: 'probe', about: 'Keeps its context.', fields: {} };
const path = definePath({
  ...spec,
  start(_shot, _launch, _settings, context) {
    contexts.path = context;
  },
  locate() {},
});
const effect = defineEffect({
  ...spec,
  apply(_use, _settings, context) {
    contexts.effect = context;
  },
});

test('the manual names every key of a path, a pattern and an effect', () => {
  const keys = [path, effect, definePattern({ ...spec, place() {} })].flatMap(Object.keys);
  // These are not a game's to give.
  expect(new Set(missingFromPage(keys))).toEqual(
    new Set(['family', 'guard', 'isThrown', 'nests', 'signatures']),
  );
});

test('it names every member of the path context, and every method of the effect context', () => {
  const { combat, hero, shoot } = arena(
    {
      projectiles: { dart: { path: { type: 'probe' } } },
      skills: { poke: { effects: [{ type: 'probe' }] } },
    },
    { kinds: [path, effect] },
  );
  shoot('dart');
  combat.cast(hero(), 'poke');
  const shared = Object.getPrototypeOf(contexts.effect);
  const methods = Object.getOwnPropertyNames(Object.getPrototypeOf(shared));
  const actions = Object.keys(shared).filter((name) => typeof shared[name] === 'function');
  expect(missingFromPage([...Object.keys(contexts.path), ...methods, ...actions])).toEqual(['constructor']);
  // Each action has a signature, by which a game's arguments are checked.
  const unchecked = actions.filter((name) => !Object.hasOwn(contexts.effect, name));
  expect(unchecked).toEqual([]);
});
