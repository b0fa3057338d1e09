import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { script, startServer } from './sandbox.js';

test('the server keeps to this machine, and moves on when its usual port is taken', async (t) => {
  const ports = new Set();
  for (let i = 0; i < 2; i++) {
    const { url, stop } = await startServer({ PORT: '' });
    t.after(stop);
    assert.equal(url.hostname, '127.0.0.1');
    assert.match(await (await fetch(url)).text(), /<title>Fusillade/);
    ports.add(url.port);
  }
  assert.equal(ports.size, 2);
});

test('the build writes static files, with the licence of every library in them', (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'sandbox-'));
  t.after(() => rmSync(folder, { recursive: true }));
  execFileSync(process.execPath, [script('build.js'), folder]);
  assert.deepEqual(readdirSync(folder).sort(), [
    'THIRD-PARTY-NOTICES.txt',
    'chunks',
    'index.html',
    'main.js',
    'style.css',
  ]);
  assert.match(
    readFileSync(join(folder, 'main.js'), 'utf8').slice(0, 600),
    /bitECS.*Mozilla Public License/s,
  );
  const notices = readFileSync(join(folder, 'THIRD-PARTY-NOTICES.txt'), 'utf8').split(/^-{80}$/m);
  const noticeOf = (name) => notices.find((notice) => notice.trimStart().startsWith(`${name} `));
  assert.match(noticeOf('bitecs'), /Mozilla Public License/);
  for (const name of ['pixi.js', 'earcut', 'tiny-lru', 'matter-js', '@codemirror/view'])
    assert.match(noticeOf(name), /Copyright.*(permission|permitted)/is, name);
});
