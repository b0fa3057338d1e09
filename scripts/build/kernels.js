import { mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const packages = fileURLToPath(new URL('../../packages', import.meta.url));
const sources = join(packages, 'projectiles/kernels');
const sharedConstants = [
  'ecs-core/src/space/cell-layout.ts',
  'ecs-core/src/space/groups.ts',
  'projectiles/src/shots/flags.ts',
  'projectiles/src/stages/path-twins.ts',
].map((file) => join(packages, file));
const outdir = join(packages, 'projectiles/build');
const FLAGS = [
  '-O3',
  '--enable',
  'simd',
  '--runtime',
  'stub',
  '--importMemory',
  '--noExportMemory',
  '--noAssert',
];
// It warns of vectors in any module's exports, though only those of index.ts reach JavaScript.
const QUIET = ['--disableWarning', '112'];

const changedAt = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Compiles the SIMD kernels into a module that holds their bytes, unless that is up to date. */
export async function buildKernels() {
  const inputs = [fileURLToPath(import.meta.url), ...sharedConstants];
  inputs.push(...readdirSync(sources).map((name) => join(sources, name)));
  if (changedAt(join(outdir, 'kernels.js')) > Math.max(...inputs.map(changedAt))) return;

  const { default: asc } = await import('assemblyscript/asc');
  let bytes;
  const writeFile = (_name, contents) => {
    bytes = contents;
  };
  const { error } = await asc.main(
    ['index.ts', '--baseDir', sources, '--outFile', 'kernels.wasm', ...FLAGS, ...QUIET],
    {
      stderr: process.stderr,
      writeFile,
    },
  );
  if (error) throw error;
  mkdirSync(outdir, { recursive: true });
  writeFileSync(join(outdir, 'kernels.d.ts'), 'export declare function kernelBytes(): Uint8Array;\n');
  writeFileSync(join(outdir, 'kernels.js'), `export const kernelBytes = () => new Uint8Array([${bytes}]);\n`);
}

// Vitest runs this before any test.
export const setup = buildKernels;
