import { build } from 'esbuild';
import { expect, it } from 'vitest';
import { CHECKOUT } from './game.js';

/** The libraries that end up in a browser game which uses these parts of the package. */
async function librariesBundledWith(names) {
  const { metafile } = await build({
    stdin: { contents: `export { ${names} } from './dist/index.js';`, resolveDir: CHECKOUT },
    bundle: true,
    format: 'esm',
    write: false,
    metafile: true,
  });
  const files = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
  return [...new Set(files.flatMap((file) => /.*node_modules\/([^/]+)/.exec(file)?.[1] ?? []))].sort();
}

it('a game bundles the JSON parser only if it calls parseContent, and nothing of the command', async () => {
  const engine = ['bitecs', 'eventemitter3', 'valibot'];
  expect(await librariesBundledWith('createCombat, defineContent')).toEqual(engine);
  expect(await librariesBundledWith('createCombat, parseContent')).toEqual(
    [...engine, 'jsonc-parser'].sort(),
  );
});
