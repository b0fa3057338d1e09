// Writes the sandbox as static files, to the folder given or else to dist/.
import { resolve } from 'node:path';
import { build } from 'esbuild';
import { NOTICES_FILE, writeNotices } from '../../../scripts/build/notices.js';
import { bundleOptions } from './bundle.js';

const BANNER = `/*!
 * The Fusillade sandbox, under the MIT licence. The licences of its libraries are in ${NOTICES_FILE}.
 * One is bitECS, unmodified, under the Mozilla Public License 2.0. Its source is at https://github.com/NateTheGreatt/bitECS
 */`;

const root = bundleOptions.absWorkingDir;
const outdir = resolve(process.argv[2] ?? resolve(root, bundleOptions.outdir));
const { metafile } = await build({
  ...bundleOptions,
  outdir,
  minify: true,
  banner: { js: BANNER },
  metafile: true,
});
writeNotices(outdir, metafile, root);
console.log(`The sandbox is in ${outdir}`);
