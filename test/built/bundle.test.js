import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { expect, it } from 'vitest';
import { CHECKOUT } from './game.js';

const GAME = 'createCombat, defineContent';

/** What ends up in a browser game which uses these parts of the package. */
async function bundle(names) {
  const { metafile, outputFiles, warnings } = await build({
    stdin: { contents: `export { ${names} } from './dist/index.js';`, resolveDir: CHECKOUT },
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    charset: 'utf8',
    write: false,
    metafile: true,
    logLevel: 'error',
  });
  expect(warnings).toEqual([]);
  const files = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
  const libraries = files.flatMap((file) => /.*node_modules\/([^/]+)/.exec(file)?.[1] ?? []);
  const [{ text }] = outputFiles;
  const kilobytes = gzipSync(text, { level: 9 }).length / 1000;
  return { text, kilobytes, libraries: [...new Set(libraries)].sort() };
}

const readSchema = () => readFileSync(join(CHECKOUT, 'schema.json'), 'utf8');

it('a game bundles the JSON parser only if it calls parseContent, and nothing of the command', async () => {
  const engine = ['bitecs', 'eventemitter3', 'valibot'];
  expect((await bundle(GAME)).libraries).toEqual(engine);
  expect((await bundle('createCombat, parseContent')).libraries).toEqual([...engine, 'jsonc-parser'].sort());
});

it.each(['solveArc', 'launchVelocity', 'createGunner', 'exact', 'suggestName'])(
  '%s alone is under 8 KB gzipped, with no library',
  async (helper) => {
    const { kilobytes, libraries } = await bundle(helper);
    expect(kilobytes).toBeLessThan(8);
    expect(libraries).toEqual([]);
  },
);

// This catches a large jump. The goal, which is lower, is in bench/goals.js.
it('a game is at most 210 KB gzipped', async () => {
  expect((await bundle(GAME)).kilobytes).toBeLessThanOrEqual(210);
});

it('a game bundles the scenario schema only if it plays scenarios', async () => {
  expect((await bundle(GAME)).text).not.toContain('startHandles');
  expect((await bundle('playScenario')).text).toContain('startHandles');
});

it("a game does not bundle the fields' descriptions", async () => {
  const { text } = await bundle(GAME);
  const descriptions = [...readSchema().matchAll(/"description": (".*")/g)].map(
    ([, quoted]) => JSON.parse(quoted).split('\n')[0],
  );
  expect(descriptions.length).toBeGreaterThan(100);
  expect([...new Set(descriptions)].filter((each) => text.includes(`"${each}"`))).toEqual([]);
});

it('contentSchema still has every description', async () => {
  const { contentSchema } = await import('../../dist/index.js');
  expect(contentSchema()).toEqual(JSON.parse(readSchema()));
});
