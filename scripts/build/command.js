import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('../..', import.meta.url));

const BANNER = `// The licences of the libraries in this folder are in THIRD-PARTY-NOTICES.txt.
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
  writeFileSync(join(outdir, 'THIRD-PARTY-NOTICES.txt'), noticesFor(metafile));
}

function noticesFor({ outputs }) {
  const bundled = Object.values(outputs).flatMap(({ inputs }) => Object.keys(inputs));
  const folders = bundled.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []);
  const notices = [...new Set(folders)].map((folder) => noticeOf(join(root, folder)));
  return [...new Set(notices)].sort().join(`\n${'-'.repeat(80)}\n\n`);
}

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} has no licence file to ship with the command.`);
  return `${name} ${version} (${license})\n\n${readFileSync(join(folder, file), 'utf8').trim()}\n`;
}
