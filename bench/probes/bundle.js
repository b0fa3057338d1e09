import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

async function weigh(names) {
  const { outputFiles } = await build({
    stdin: {
      contents: `export { ${names} } from 'fusillade';`,
      resolveDir: fileURLToPath(new URL('.', import.meta.url)),
    },
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    write: false,
    logLevel: 'error',
  });
  const { contents } = outputFiles[0];
  return {
    'minified KB': contents.length / 1000,
    'gzipped KB': gzipSync(contents, { level: 9 }).length / 1000,
  };
}

export async function measure() {
  return { game: await weigh('createCombat, defineContent'), helper: await weigh('solveArc') };
}
