// Writes the sandbox as static files, to the folder given or else to dist/.
import { resolve } from 'node:path';
import { build } from 'esbuild';
import { bundleOptions } from './bundle.js';

const outdir = resolve(process.argv[2] ?? resolve(bundleOptions.absWorkingDir, bundleOptions.outdir));
await build({ ...bundleOptions, outdir, minify: true });
console.log(`The sandbox is in ${outdir}`);
