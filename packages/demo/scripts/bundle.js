import { fileURLToPath } from 'node:url';
import { buildKernels } from '../../../scripts/build/kernels.js';

/** What esbuild needs to make the whole site, whether to write it or to serve it. */
export const bundleOptions = {
  absWorkingDir: fileURLToPath(new URL('..', import.meta.url)),
  entryPoints: ['src/index.html', 'src/main.ts', 'src/style.css'],
  loader: { '.html': 'copy' },
  outdir: 'dist',
  bundle: true,
  // The editor and the collider overlay are fetched only when they are first used.
  splitting: true,
  chunkNames: 'chunks/[name]-[hash]',
  format: 'esm',
  target: 'es2022',
  plugins: [{ name: 'kernels', setup: (bundler) => bundler.onStart(buildKernels) }],
  logLevel: 'warning',
};
