import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { contentSchema, defineEffect, field } from 'fusillade';
import { arsenal } from 'fusillade/arsenal';
import { expect, test, vi } from 'vitest';
import { problemsIn, straight } from './problems.ts';

const shipped = (name) => JSON.parse(readFileSync(new URL(`../../../../${name}`, import.meta.url), 'utf8'));
const ajv = new Ajv({ code: { optimize: false }, inlineRefs: false });
for (const name of ['schema.json', 'schema/skill.json']) ajv.addSchema(shipped(name), `file:///${name}`);
const accepts = (data, name = 'schema.json') => ajv.validate(`file:///${name}`, data);

const shot = (fields) => ({ projectiles: { p: { path: straight(), ...fields } } });
const child = (fields) => ({
  projectiles: { p: { path: straight(), radius: 1 }, c: { extends: 'p', ...fields } },
});
const effect = (fields) => ({ ...shot({}), skills: { s: { effects: [fields] } } });

test.each([
  [true, 'the arsenal', arsenal],
  [true, 'labels and meta', { $schema: 'x', name: 'y', ...shot({ meta: [1] }) }],
  [true, 'levels', shot({ radius: [1, 2], pierce: { base: 1, perLevel: 0.5 } })],
  [true, 'overrides', child({ path: { speed: 5 }, radius: null })],
  [true, 'a list of patterns', effect({ type: 'fire', projectile: 'p', pattern: [{ type: 'ring' }] })],
  [false, 'an unknown section', { skils: {} }],
  [false, 'an unknown field', shot({ radios: 1 })],
  [false, 'a name inside a section', shot({ name: 'q' })],
  [false, 'a missing field', { projectiles: { p: {} } }],
  [false, 'a quoted number', shot({ radius: '1' })],
  [false, 'a number out of range', shot({ pierce: 256 })],
  [false, 'a fractional count', shot({ pierce: [1, 1.5] })],
  [false, 'no levels', shot({ radius: [] })],
  [false, 'a base out of range', shot({ radius: { base: -1 } })],
  [true, 'the same with per', shot({ onHit: [{ type: 'damage', amount: { base: -1, per: { flown: 1 } } }] })],
  [true, 'half a rule', shot({ radius: { base: 1 } })],
  [true, 'readings', shot({ damage: { per: { flown: [1, 2], 'target.tag.boss': 5 }, max: 9 } })],
  [false, 'an unknown reading', shot({ damage: { per: { flwn: 1 } } })],
  [
    true,
    'conditions',
    { skills: { a: { effects: [], if: [{ behind: true }, { 'self.stat.area': { above: 1 } }] } } },
  ],
  [false, 'a bare number in a condition', { skills: { a: { effects: [], if: { hits: 1 } } } }],
  [false, 'levels on a fixed number', shot({ reserve: [1] })],
  [false, 'null with no parent', shot({ radius: null })],
  [false, 'an unknown choice', shot({ hits: 'Enemies' })],
  [false, 'an unknown path', shot({ path: { type: 'straight' } })],
  [false, "another path's field", shot({ path: straight({ arcTime: 1 }) })],
  [false, 'a misspelt override', child({ path: { sped: 5 } })],
  [false, 'a bad nested effect', effect({ type: 'aoe_finish', radius: 1, effects: [{ type: 'damage' }] })],
  [false, 'too large a volley', effect({ type: 'fire', projectile: 'p', count: 10_001 })],
])('the schema and the engine both say %s to %s', (isValid, _, data) => {
  expect([accepts(data), problemsIn(JSON.stringify(data)).length === 0]).toEqual([isValid, isValid]);
});

test('Ajv compiles it with its default options, and has nothing to warn of', () => {
  const warn = vi.spyOn(console, 'warn');
  expect(new Ajv().validate(shipped('schema.json'), arsenal)).toBe(true);
  expect(warn).not.toHaveBeenCalled();
}, 60_000);

test('a file of one definition has a schema of its own', () => {
  expect(accepts({ $schema: 'x', name: 'base:bow', effects: [] }, 'schema/skill.json')).toBe(true);
  expect(accepts({ path: straight() }, 'schema/skill.json')).toBe(false);
});

test("it explains a field of a game's own kind, with its range and default", () => {
  const fields = { loudness: field.fixed('How loud.', 1, 11).default(5) };
  const kinds = [defineEffect({ type: 'shout', about: 'Shouts.', fields, apply() {} })];
  expect(contentSchema({ kinds }).definitions.effect.allOf.at(-1).then.properties.loudness).toMatchObject({
    description: expect.stringContaining('How loud.'),
    type: 'integer',
    minimum: 1,
    maximum: 11,
    default: 5,
  });
});
