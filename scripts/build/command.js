import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { NOTICES_FILE, writeNotices } from './notices.js';

const root = fileURLToPath(new URL('../..', import.meta.url));

const BANNER = `// The licences of the libraries in this folder are in ${NOTICES_FILE}.
import { createRequire } from 'node:module';
const require = createRequire(import.meta.url);`;

/** Bundles the command with its libraries, so that a game does not install them. The engine stays outside. */
export async function buildCommand(outdir) {
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: ['packages/cli/src/main.ts', 'packages/cli/src/worker.ts'],
    outdir,
    bundle: true,
    splitting: true,
    minify: true,
    keepNames: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    // linkedom uses canvas if it is there, and the charts need none.
    external: ['fusillade', 'fusillade/arsenal', 'canvas'],
    banner: { js: BANNER },
    metafile: true,
  });
  writeNotices(outdir, metafile, root);
}
