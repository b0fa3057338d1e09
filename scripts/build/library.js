import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = new URL('../../', import.meta.url);
const source = (path) => fileURLToPath(new URL(`packages/combat/src/${path}`, root));

const manifest = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));

/** The engine reads its version from package.json, and the rest of that file stays out of a game's bundle. */
const versionOnly = {
  name: 'version-only',
  setup: (bundler) =>
    bundler.onLoad({ filter: /package\.json$/ }, () => ({
      contents: JSON.stringify({ version: manifest.version }),
      loader: 'json',
    })),
};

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
    external: Object.keys(manifest.dependencies),
    plugins: [versionOnly],
  });
}
