import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

const GAME = `
  import { createCombat, defineContent } from 'fusillade';
  createCombat({ content: defineContent({}) }).step();
`;

export async function measure() {
  const { outputFiles } = await build({
    stdin: { contents: GAME, resolveDir: fileURLToPath(new URL('.', import.meta.url)) },
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    write: false,
  });
  const { contents } = outputFiles[0];
  return {
    game: {
      'minified KB': contents.length / 1000,
      'gzipped KB': gzipSync(contents, { level: 9 }).length / 1000,
    },
  };
}
