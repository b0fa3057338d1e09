import fs, { readdirSync, symlinkSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { damage, everySecond, project } from './project.ts';

const ZAP = everySecond(damage(1));
const RUN = 'simulate c.json -e boss --seeds 1 --seconds 1 --distance 9';

describe('a link in a content folder', () => {
  function linked(files, links) {
    const made = project(files);
    for (const [name, target] of Object.entries(links))
      symlinkSync(join(made.folder, target), join(made.folder, name), 'junction');
    return made.fusillade('check content');
  }

  test('is followed, and its files take their section from its name', async () => {
    const files = { 'content/a.json': {}, 'shared/deep/zap.json': { ...ZAP, cooldown: -1 } };
    expect(await linked(files, { 'content/skills': 'shared' })).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/content.skills.deep.zap\.json.*skills\.zap\.cooldown/),
    });
  });

  test('that leads back, up or to a folder that is read anyway adds nothing', async () => {
    const files = { 'content/skills/zap.json': ZAP, 'package.json': { name: 'game' }, 'far/b.json': {} };
    const links = {
      'content/a': 'content/skills',
      'content/z': 'content/skills',
      'content/up': '.',
      'content/far': 'far',
      'far/back': 'content',
    };
    expect(await linked(files, links)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('1 definition'),
    });
  });

  test('that leads nowhere is an error', async () => {
    expect(await linked({ 'content/a.json': {} }, { 'content/skills': 'gone' })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('leads nowhere'),
    });
  });
});

test.each([
  ['--json --out game.json', 'game.json', '{ "skills": {} }'],
  ['--json --out game.json', 'game.json', '{ "skills": { "half written'],
  ['--json --out game.jsonc', 'game.jsonc', '// A draft\n{}'],
  ['--out game.content', 'game.content', '\ufeff{ "skills": {} }'],
  ['--out kinds.mjs', 'kinds.mjs', 'export {};'],
])('%s does not replace a source that the run did not read (case %#)', async (options, name, text) => {
  const { fusillade, read } = project({ 'c.json': { skills: { zap: ZAP } }, [name]: text });
  const { code, stderr } = await fusillade(`${RUN} ${options}`);
  expect([code, stderr, read(name)]).toEqual([2, expect.stringContaining('not a report'), text]);
});

test.each(['--json --out r.json', '--csv --out r.csv', '--out r.txt', '--html r.html'])(
  '%s replaces an empty file, and then its own report',
  async (options) => {
    const name = options.split(' ').at(-1);
    const { fusillade, read } = project({ 'c.json': { skills: { zap: ZAP } }, [name]: '' });
    await fusillade(`${RUN} ${options}`);
    const first = read(name);
    expect((await fusillade(`${RUN} ${options} --health 0.5`)).code).toBe(0);
    expect(['', read(name)]).not.toContain(first);
  },
);

test('a disk that fills is one line of error, and the earlier report stays', async () => {
  const { fusillade, read, folder } = project({ 'c.json': { skills: { zap: ZAP } }, 'r.txt': 'earlier' });
  const writing = vi.spyOn(fs, 'writeFileSync').mockImplementationOnce((path, text) => {
    fs.writeFileSync(path, text.slice(0, 5));
    throw new Error('ENOSPC: no space left on device, write');
  });
  syncBuiltinESMExports();
  onTestFinished(() => {
    writing.mockRestore();
    syncBuiltinESMExports();
  });
  expect(await fusillade(`${RUN} --out r.txt`)).toMatchObject({
    code: 2,
    stderr: 'error: r.txt could not be written: ENOSPC: no space left on device, write\n',
  });
  expect([read('r.txt'), readdirSync(folder).sort()]).toEqual(['earlier', ['c.json', 'r.txt']]);
});
