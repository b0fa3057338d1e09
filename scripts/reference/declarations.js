import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { buildKernels } from '../build/kernels.js';

const ENTRY = `
  export { BUILT_IN_KINDS as kinds } from './combat/src/content/content.ts';
  export { SECTION_FIELDS as sections } from './combat/src/content/read.ts';
  export { described } from './combat/src/content/described.ts';
  export { contentSchema } from './combat/src/content/json-schema.ts';
  export { commonEffectFields } from './skills/src/index.ts';
`;

/** The package does not export its declarations, so they are bundled from the source. */
export async function loadDeclarations() {
  await buildKernels();
  const { outputFiles } = await build({
    stdin: { contents: ENTRY, resolveDir: fileURLToPath(new URL('../../packages', import.meta.url)) },
    bundle: true,
    format: 'esm',
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}
