import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { damage, everySecond, project } from './project.ts';

const good = everySecond(damage(1));
const unchecked = everySecond({ type: 'ground_zone', radius: 1, duration: 1, interval: 2, effects: [] });

test('it reads folders and files together, each once, and skips what is not content', async () => {
  const { fusillade } = project({
    'content/skills/a.json': good,
    'content/skills/deep/b.jsonc': '\uFEFF// A copy\r\n{ "extends": "a", }',
    'content/notes.txt': '?',
    'content/.vscode/settings.json': '?',
    'content/node_modules/x.json': '?',
    'more.json': { skills: { c: { extends: 'b' } } },
  });
  expect(await fusillade('check content more.json ./content/skills/a.json')).toEqual({
    code: 0,
    stdout: 'Checked 3 definitions: no problems.\n',
    stderr: '',
  });
  expect(await fusillade('check a.json', [], 'content/skills')).toMatchObject({ code: 0 });
});

test.each([
  ['skills/fire', 'ball.json', { effects: [] }],
  ['skills/game', 'ball.json', {}],
])('from %s it looks for a section folder as far up as the project', async (folder, name, data) => {
  const { fusillade } = project({ [`${folder}/${name}`]: data, 'skills/game/package.json': {} });
  expect(await fusillade(`check ${name}`, [], folder)).toMatchObject({ code: 0 });
});

test('it prints each error with its place, and exits with 1', async () => {
  const { fusillade } = project({
    'skills/a.json': '{\n  "effects": [],\n  "coolDown": 1,\n  "windup": -1\n}',
  });
  const file = join('skills', 'a.json');
  const { code, stdout } = await fusillade('check skills');
  expect([code, ...stdout.split('\n')]).toEqual([
    1,
    `${file}:3:3: error: skills.a.coolDown: unknown field. Did you mean "cooldown"? Letter case matters.`,
    `${file}:4:13: error: skills.a.windup: expected a number of seconds from 0 to 1e9, found -1.`,
    'Found 2 errors.',
    '',
  ]);
  expect(JSON.parse((await fusillade('check skills --json')).stdout)).toMatchObject({
    errors: 2,
    warnings: 0,
    problems: [{ severity: 'error', file, line: 3, column: 3, path: 'skills.a.coolDown' }, { line: 4 }],
  });
  expect(await fusillade('simulate skills')).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining(`${file}:3:3`),
  });
});

test('a warning fails only with --strict', async () => {
  const { fusillade } = project({ 'skills/a.json': unchecked });
  expect(await fusillade('check .')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(': warning: '),
  });
  expect(await fusillade('check . --strict')).toMatchObject({ code: 1 });
});

test('--arsenal lets files extend it', async () => {
  const { fusillade } = project({ 'skills/mine.json': { extends: 'arrow', cooldown: 9 } });
  expect([(await fusillade('check .')).code, (await fusillade('check . --arsenal')).code]).toEqual([1, 0]);
});

test('another encoding is named', async () => {
  const { fusillade } = project({ 'a.json': Buffer.from('\uFEFF{}', 'utf16le') });
  expect(await fusillade('check a.json')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('UTF-16'),
  });
});

test('a file past the limit is refused unread', async () => {
  const { fusillade, folder } = project({ 'a.json': '' });
  truncateSync(join(folder, 'a.json'), 21e6);
  expect(await fusillade('check a.json')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('the limit is 20 MB'),
  });
});

test('a name cannot send commands to the terminal', async () => {
  const { fusillade } = project({ 'a.json': { skills: { 'a\x1b[2J\x9b\n': {} } } });
  expect((await fusillade('check a.json')).stdout).toContain('skills.a\\u001b[2J\\u009b\\u000a.effects');
  expect((await fusillade('check a.json --json')).stdout).not.toContain('\x9b');
});

test.each([
  ['', 'Usage'],
  ['chek', 'Did you mean check?'],
  ['check', 'name the files'],
  ['check nowhere', 'no file or folder at nowhere'],
  ['check empty', 'no .json'],
  ['check skills --jsno', '--json'],
  ['check skills --kinds nowhere.js', '--kinds'],
  ['simulate skills -b zpa', 'Did you mean "zap"?'],
  ['simulate skills -b zap,zap', '"+"'],
  ['simulate skills -b zap+zap', 'twice'],
  ['simulate skills -b zap@0', 'a level from 1'],
  ['simulate skills -b zap*2', 'only modifiers stack'],
  ['simulate -b whetstone', 'no skill'],
  ['simulate skills --rank', 'no permanent modifier'],
  ['simulate skills -b zap@2 --sweep 1..3', 'without a level'],
  ['simulate --sweep 5..1', 'rising levels'],
  ['simulate -e bos', 'Did you mean "boss"?'],
  ['simulate --seconds 1,5', 'a point'],
  ['simulate --seeds 0', 'from 1 to 10000'],
  ['simulate --seeds 10000', 'the limit is 200,000'],
  ['simulate --json --csv', 'cannot be used with'],
  ['simulate --html skills/zap.json', 'ends in .html'],
  ['simulate --out nowhere/a.txt', 'no folder'],
  ['simulate --scenario nowhere.json', 'no file at'],
  ['simulate --scenario a.json --rank', 'cannot be used with'],
])('"fusillade %s" is wrong usage', async (line, advice) => {
  const { fusillade } = project({ 'skills/zap.json': good, 'empty/notes.txt': '' });
  expect(await fusillade(line)).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(advice) });
});
