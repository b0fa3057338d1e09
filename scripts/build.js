// Builds dist/: the bundles by esbuild and the declarations by tsc. npm runs this when it installs
// from git, so packages are found through tsconfig's paths and never through pnpm's links.
import './require-node.js';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildCommand } from './build/command.js';
import { buildKernels } from './build/kernels.js';
import { buildLibrary } from './build/library.js';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
rmSync('dist', { recursive: true, force: true });

await buildKernels();
await Promise.all([buildLibrary(resolve('dist')), buildCommand(resolve('dist/cli'))]);

const types = 'dist/types';
const tsc = fileURLToPath(new URL('bin/tsc', import.meta.resolve('typescript/package.json')));
const flags = ['--noEmit', 'false', '--declaration', '--emitDeclarationOnly', '--outDir', types];
execFileSync(process.execPath, [tsc, ...flags], { stdio: 'inherit' });

// The workspace's package names mean nothing once installed.
for (const name of readdirSync(types, { recursive: true })) {
  if (!name.endsWith('.d.ts')) continue;
  const file = join(types, name);
  const entryOf = (pkg) => relative(dirname(file), join(types, pkg, 'src/index.ts')).replaceAll(sep, '/');
  const source = readFileSync(file, 'utf8')
    .replace(/(['"])@fusillade\/([\w-]+)\1/g, (_, quote, pkg) => quote + entryOf(pkg) + quote)
    .replace(/(['"])(\.[^'"]*)\.ts\1/g, '$1$2.js$1');
  writeFileSync(file, source);
}
