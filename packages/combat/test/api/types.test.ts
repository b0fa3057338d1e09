import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const resolve = (path) => fileURLToPath(new URL(path, import.meta.url));

test('misspelt names are compile errors, and right ones compile', () => {
  const tsc = resolve('../../../../node_modules/typescript/bin/tsc');
  const { stdout, stderr, status } = spawnSync(process.execPath, [tsc, '-p', resolve('types')], {
    encoding: 'utf8',
  });
  expect(stdout + stderr).toBe('');
  expect(status).toBe(0);
});
