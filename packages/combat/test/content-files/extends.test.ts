import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { defineContent } from 'fusillade';
import { expect, test } from 'vitest';
import { problemsIn, saying, straight } from './problems.ts';

const parent = {
  path: straight({ range: 50 }),
  radius: 4,
  pierce: [1, 2, 3],
  meta: { sprite: 'a', tint: 1 },
};

test.each([
  ['nothing', {}, {}],
  ['a number', { radius: 9 }, { radius: 9 }],
  ['a list, whole', { pierce: [5] }, { pierce: [5] }],
  ['one field of an object', { path: { speed: 7 } }, { path: straight({ speed: 7, range: 50 }) }],
  ['a path with another type', { path: { type: 'arc_mortar' } }, { path: { type: 'arc_mortar' } }],
  ['with null', { radius: null, path: { range: null } }, { radius: undefined, path: straight() }],
  ['part of meta', { meta: { tint: 2 } }, { meta: { sprite: 'a', tint: 2 } }],
])('a child overrides %s', (_, overrides, changed) => {
  const before = structuredClone(parent);
  const { projectiles } = defineContent({
    projectiles: { child: { extends: 'parent', ...overrides }, parent },
  });
  expect(projectiles.child).toEqual({ ...before, ...changed });
  expect(projectiles.parent).toEqual(before);
});

test('a grandchild has what each ancestor adds, and shorthand is spelt out last', () => {
  const content = defineContent({
    projectiles: {
      c: { extends: 'b', damage: 8 },
      b: { extends: 'a', item: 'dart' },
      a: { path: straight(), damage: 3 },
    },
  });
  expect(content.inspect('c')).toMatchObject({ totalDamage: 8, item: 'dart' });
  expect(content.ProjectileID).toEqual({ c: 1, b: 2, a: 3 });
});

test.each([
  [{ might: {}, b: { extends: 'mihgt' }, c: { extends: 'b' } }, { 'modifiers.b.extends': '"might"?' }],
  [{ a: { extends: ['b'] }, b: {} }, { 'modifiers.a.extends': 'found a list' }],
  [{ a: { extends: 'a' }, b: { extends: 'a' } }, { 'modifiers.a.extends': 'a → a' }],
  [
    { a: { extends: 'b' }, b: { extends: 'a' } },
    { 'modifiers.a.extends': 'a → b → a', 'modifiers.b.extends': 'b → a → b' },
  ],
  [{ c: { extends: 'b' }, b: { extends: 'a' }, a: { duration: -1 } }, { 'modifiers.a.duration': 'found -1' }],
  [{ a: {}, b: { extend: 'a' } }, { 'modifiers.b.extend': '"extends"?' }],
  [{ a: {}, b: { extends: 'a', duraton: null } }, { 'modifiers.b.duraton': '"duration"?' }],
])('a fault is reported where it is written, in %j', (modifiers, expected) => {
  expect(problemsIn(JSON.stringify({ modifiers }))).toMatchObject(
    Object.entries(expected).map(([path, message]) => ({ path, message: saying(message) })),
  );
});

test('the compiler checks the parent and the overrides', () => {
  const resolve = (path) => fileURLToPath(new URL(path, import.meta.url));
  const tsc = resolve('../../../../node_modules/typescript/bin/tsc');
  const { stdout, status } = spawnSync(process.execPath, [tsc, '-p', resolve('types')], { encoding: 'utf8' });
  expect([stdout, status]).toEqual(['', 0]);
});
