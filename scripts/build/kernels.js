import { mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const packages = fileURLToPath(new URL('../../packages', import.meta.url));
/** By package: the files outside its `kernels` folder that those import. */
const IMPORTS = {
  crowd: ['ecs-core/kernels/columns.ts', 'crowd/src/separation/constants.ts'],
  projectiles: [
    'ecs-core/kernels/columns.ts',
    'ecs-core/src/limits.ts',
    'ecs-core/src/space/cell-layout.ts',
    'ecs-core/src/space/groups.ts',
    'projectiles/src/shots/flags.ts',
    'projectiles/src/stages/path-twins.ts',
  ],
};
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

export async function buildKernels() {
  for (const [name, imports] of Object.entries(IMPORTS)) await buildPackage(name, imports);
}

/** Compiles a package's kernels into a module that holds their bytes, unless that is up to date. */
async function buildPackage(name, imports) {
  const sources = join(packages, name, 'kernels');
  const outdir = join(packages, name, 'build');
  const inputs = [fileURLToPath(import.meta.url), ...imports.map((file) => join(packages, file))];
  inputs.push(...readdirSync(sources).map((file) => join(sources, file)));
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
  // Hex compresses better than base64 or a list of numbers.
  const pairs = `'${Buffer.from(bytes).toString('hex')}'.match(/../g)`;
  const code = `export const kernelBytes = () => Uint8Array.from(${pairs}, (pair) => parseInt(pair, 16));\n`;
  writeFileSync(join(outdir, 'kernels.js'), code);
}

// Vitest runs this before any test.
export const setup = buildKernels;
