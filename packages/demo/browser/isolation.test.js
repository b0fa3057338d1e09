import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { bundleOptions } from '../scripts/bundle.js';

const ROOT = new URL('../../../', import.meta.url);
const isMatter = (path) => path.includes('matter-js');

test('matter-js is no dependency of the library, or of any package but the sandbox', () => {
  const packages = readdirSync(new URL('packages', ROOT)).filter((name) => name !== 'demo');
  for (const folder of ['.', ...packages.map((name) => `packages/${name}`)]) {
    assert.doesNotMatch(readFileSync(new URL(`${folder}/package.json`, ROOT), 'utf8'), /matter-js/, folder);
  }
});

test('matter-js is not in the library’s bundle, even with all its dependencies bundled in', async () => {
  const { metafile } = await build({
    absWorkingDir: fileURLToPath(ROOT),
    entryPoints: ['packages/combat/src/index.ts', 'packages/combat/src/arsenal/index.ts'],
    outdir: 'dist',
    bundle: true,
    format: 'esm',
    write: false,
    metafile: true,
  });
  const inputs = Object.keys(metafile.inputs);
  assert.ok(inputs.some((path) => path.includes('bitecs')));
  assert.deepEqual(inputs.filter(isMatter), []);
});

test('in the sandbox, matter-js is only in the overlay’s own chunk', async () => {
  const { metafile } = await build({ ...bundleOptions, write: false, metafile: true });
  const holders = Object.values(metafile.outputs).filter(({ inputs }) => Object.keys(inputs).some(isMatter));
  assert.deepEqual(
    holders.map(({ entryPoint }) => entryPoint),
    ['src/tools/colliders/overlay.ts'],
  );
});
