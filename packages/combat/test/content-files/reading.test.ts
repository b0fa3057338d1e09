import { createCombat, defineEffect, field, parseContent } from 'fusillade';
import { arsenal } from 'fusillade/arsenal';
import { describe, expect, test } from 'vitest';
import { problemsIn, saying } from './problems.ts';

const skills = { 'base:éclair': { cooldown: 1.5, effects: [{ type: 'damage', amount: [10, 20] }] } };
const clean = JSON.stringify({ skills }, null, 2);

test.each([
  ['nothing unusual', clean],
  ['a byte-order mark', `\uFEFF${clean}`],
  ['CRLF', clean.replaceAll('\n', '\r\n')],
  ['comments', `// Spells\n${clean.replace('1.5,', '1.5, /* was 2 */')}`],
  ['trailing commas', clean.replace('20', '20,').replace(/\n}$/, ',\n}')],
  ['a $schema and a name', clean.replace('{', '{ "$schema": "schema.json", "name": "Spells",')],
  ['decomposed accents', clean.normalize('NFD')],
  ['no spaces', JSON.stringify({ skills })],
])('a file with %s reads as a clean one', (_, text) => {
  expect(parseContent(text).skills).toEqual(skills);
});

test('the arsenal reads back from JSON, with no warnings', () => {
  const warnings = [];
  const content = parseContent(JSON.stringify(arsenal, null, 2), {
    onWarning: (warning) => warnings.push(warning),
  });
  expect(Object.keys(content.skills)).toEqual(Object.keys(arsenal.skills));
  expect(warnings).toEqual([]);
});

test.each(['base:arrow', '火球', 'سهم', 'a.b[0]', '__proto__'])(
  '%s is a name that fights, and can be pointed to',
  (name) => {
    const text = (amount) =>
      `{"skills": {"${name}": {"effects": [{"type": "damage", "amount":\n${amount}}]}}}`;
    const combat = createCombat({ content: parseContent(text(4)) });
    const actor = combat.addActor({ x: 0, y: 0, radius: 1, team: 'a' });
    const target = combat.addActor({ x: 5, y: 0, radius: 1, team: 'b', health: 10 });
    combat.cast(actor, name, { target });
    expect(combat.getActor(target).health).toBe(6);
    expect(problemsIn(text(-4))).toMatchObject([{ line: 2, column: 1, length: 2 }]);
  },
);

test.each([
  ['"cooldown": 1, "cooldown": 2', '"cooldown"', 'duplicate key "cooldown", first given on line 1'],
  ['"cooldown": "1.5"', '"1.5"', 'without quotes'],
  ['"cooldown": "1,5"', '"1,5"', 'decimal point'],
  ['"cooldown": 1,5', '1,5', 'decimal point'],
  ['"cooldown": [1,5, 2,5]', '1,5', 'one number or two'],
  ['"cooldown": 1.5s', '1.5s', 'no unit'],
  ['"cooldown": .5', '.5', 'Put a 0'],
  ['"cooldown": NaN', 'NaN', 'finite number'],
  ['"cooldown": 1e999', '1e999', 'found Infinity'],
  ['"cooldown":\u00A01', '\u00A01', 'U+00A0'],
  ['"Cooldown": 1', '"Cooldown"', '"cooldown"? Letter case'],
  ['"target": { "mode": "Closest" }', '"Closest"', '"closest"? Letter case'],
  ['"target": { "mode": " closest " }', '" closest "', '"closest"? Spaces'],
  ['“cooldown”: 1', '“cooldown”', 'straight double quotes'],
  ['cooldown: 1', 'cooldown', 'double quotes'],
  ['"cooldown": 1 "windup": 1', '"windup"', 'expected ","'],
  ['"ammo": {}', '"ammo"', 'missing'],
])('%s is one problem, at %s, which names its cause', (fields, culprit, cause) => {
  const text = `{ "skills": { "a": { "effects": [], ${fields} } } }`;
  const offset = text.lastIndexOf(culprit);
  expect(problemsIn(text)).toMatchObject([
    { line: 1, column: offset + 1, offset, length: culprit.length, message: saying(cause) },
  ]);
});

test.each([
  ['utf16le', 'UTF-16'],
  ['latin1', 'Windows-1252'],
])('a file saved as %s is refused', (encoding, cause) => {
  const text = new TextDecoder().decode(Buffer.from(clean, encoding));
  expect(problemsIn(text)).toMatchObject([{ message: saying(cause) }]);
});

test.each([
  ['', 'empty'],
  ['[]', 'expected an object'],
  ['{} {}', 'the end of the file'],
  ['{ "skills": {', 'expected "}"'],
  ['```json\n{}', 'Markdown'],
])('%j is refused', (text, cause) => {
  expect(problemsIn(text)).toMatchObject([{ message: saying(cause) }]);
});

test.each(['\n', '\r\n', '\r'])('problems are in reading order, with lines that end in %j', (end) => {
  const text = [
    '\uFEFF{ "skils": 1,',
    '"modifiers": { "m": { "duration": -1 } },',
    '  "projectiles": { "p": {} } }',
  ].join(end);
  expect(problemsIn(text)).toMatchObject([
    { path: 'skils', line: 1, column: 3, offset: 3 },
    { path: 'modifiers.m.duration', line: 2, column: 35 },
    { path: 'projectiles.p.path', line: 3, column: 20 },
  ]);
});

test('meta is left exactly as it was written', () => {
  const { modifiers } = parseContent(
    '{ "modifiers": { "m": { "meta": { "e\u0301": [1,2, 3], "b": "e\u0301" } } } }',
  );
  expect(modifiers.m.meta).toEqual({ 'e\u0301': [1, 2, 3], b: 'e\u0301' });
});

test("it reads a game's own kinds", () => {
  const shout = defineEffect({ type: 'shout', about: '', fields: { word: field.text('') }, apply() {} });
  const text = '{ "skills": { "a": { "effects": [{ "type": "shout", "word": "ha" }] } } }';
  expect(Object.keys(parseContent(text, { kinds: [shout] }).skills)).toEqual(['a']);
});

test.each([[{ skills: {} }], [new Uint8Array(2)], [undefined]])('%o is not text', (given) => {
  expect(() => parseContent(given)).toThrow(expect.objectContaining({ code: 'invalid_argument' }));
});

describe('several files', () => {
  const shot = '{ "path": { "type": "direction", "speed": 1 } }';

  test('a file in a section folder is one definition, named by the file or by itself', () => {
    const content = parseContent({
      'game/projectiles/fle\u0300che.json': shot,
      'game\\skills\\bows\\bow.JSONC':
        '{ "$schema": "x", "name": "base:bow", "effects": [{ "type": "fire", "projectile": "flèche" }] }',
      'game/modifiers/luck.json': '{ "stats": [{ "stat": "luck", "add": 1 }, { "stat": "wit", "add": 1 }] }',
      'game/skills/all.json': '{ "stats": ["luck"], "skills": { "long": { "extends": "base:bow" } } }',
      'game/more.json': '{ "stats": ["wit"] }',
    });
    expect(Object.keys(content.projectiles)).toEqual(['flèche']);
    expect(Object.keys(content.skills).sort()).toEqual(['base:bow', 'long']);
    expect(content.skills.long).toEqual({ effects: [{ type: 'fire', projectile: 'flèche' }] });
  });

  test('ids do not depend on the order of the files', () => {
    expect(parseContent({ 'Projectiles/a.json': shot }).ProjectileID).toEqual({ a: 1 });
    expect(parseContent({ 'projectiles/b.json': shot, 'projectiles/a.json': shot }).ProjectileID).toEqual({
      a: 1,
      b: 2,
    });
  });

  test('a name in two files is refused, and both are given', () => {
    expect(
      problemsIn({ 'a.json': `{ "projectiles": {\n"p": ${shot} } }`, 'projectiles/p.json': shot }),
    ).toMatchObject([{ file: 'projectiles/p.json', line: 1, message: saying('a.json:2') }]);
  });

  test("a file that is not JSON neither hides another's problems nor causes any", () => {
    expect(
      problemsIn({
        'projectiles/p.json': '{ "path" { ',
        'skills/s.json': '{ "effects": [{ "type": "fire", "projectile": "p" }],\n"windup": -1 }',
      }),
    ).toMatchObject([{ file: 'projectiles/p.json' }, { file: 'skills/s.json', line: 2 }]);
  });

  test('a section of the wrong shape is blamed on its own file', () => {
    expect(problemsIn({ 'a.json': '{ "skills": {} }', 'b.json': '{ "skills": [] }' })).toMatchObject([
      { file: 'b.json', path: 'skills' },
    ]);
  });
});
