import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { moveDescriptions } from './descriptions.js';
import { narrowImports, readReExports } from './narrow-imports.js';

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

/**
 * Bundles what a game imports. A game's bundler drops a whole file that nothing uses, but within a file it must
 * keep every top-level call. So each module of the public API is built as an entry too, which splits the code
 * into chunks by who needs it.
 */
export async function buildLibrary(outdir) {
  const { statements } = readReExports(source('index.ts'));
  const parts = statements.filter(({ from }) => from.startsWith('.'));
  await build({
    entryPoints: {
      index: source('index.ts'),
      arsenal: source('arsenal/index.ts'),
      ...Object.fromEntries(parts.map(({ from }, i) => [`parts/${i}`, source(from)])),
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
    plugins: [versionOnly, narrowImports, await moveDescriptions()],
  });
  // Their code is in the chunks, since the index shares it.
  rmSync(join(outdir, 'parts'), { recursive: true });
  // No chunk has side effects, so a game's bundler would drop these imports, with a warning for each. The lines stay, for the source map.
  const index = join(outdir, 'index.js');
  writeFileSync(index, readFileSync(index, 'utf8').replace(/^import "[^"]+";$/gm, ''));
}
