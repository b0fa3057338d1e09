import { fileURLToPath } from 'node:url';

const NOTICE = `/*!
 * The Fusillade sandbox, under the MIT licence.
 *
 * It includes bitECS, unmodified, whose source is at https://github.com/NateTheGreatt/bitECS
 * That Source Code Form is subject to the terms of the Mozilla Public License, v. 2.0. If a copy of
 * the MPL was not distributed with this file, You can obtain one at https://mozilla.org/MPL/2.0/.
 *
 * It also includes CodeMirror, eventemitter3, jsonc-parser, matter-js, PixiJS, simplex-noise,
 * Tweakpane and Valibot, each under the MIT licence.
 */`;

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
  banner: { js: NOTICE },
  logLevel: 'warning',
};
