import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = new URL('../../', import.meta.url);
const source = (path) => fileURLToPath(new URL(`packages/combat/src/${path}`, root));

/** Bundles what a game imports. */
export async function buildLibrary(outdir) {
  await build({
    entryPoints: {
      index: source('index.ts'),
      arsenal: source('arsenal/index.ts'),
      // jsonc-parser does not declare itself free of side effects, so a game's bundler drops it only with the
      // whole module that imports it. These two entries split parseContent into such a module of its own.
      'chunks/parse-content': source('content/files/parse-content.ts'),
      'chunks/define-content': source('content/content.ts'),
    },
    outdir,
    chunkNames: 'chunks/[hash]',
    bundle: true,
    splitting: true,
    format: 'esm',
    target: 'es2022',
    // It turns small constants into literals. Otherwise each is a variable that hot loops load and check.
    minifySyntax: true,
    sourcemap: true,
    external: Object.keys(JSON.parse(readFileSync(new URL('package.json', root), 'utf8')).dependencies),
  });
}
