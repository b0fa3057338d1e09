// Bundles the game in memory, and serves it to this computer alone.
import { fileURLToPath } from 'node:url';
import { context } from 'esbuild';

const host = '127.0.0.1';
// A browser keeps a save for one address, so the port must be the same each time.
const usualPort = Number(process.env.PORT || 5183);

export const site = await context({
  absWorkingDir: fileURLToPath(new URL('.', import.meta.url)),
  entryPoints: ['src/index.html', 'src/main.js'],
  loader: { '.html': 'copy' },
  outdir: 'dist',
  bundle: true,
  format: 'esm',
  write: false,
  // The engine's unused chunks are meant to be dropped. esbuild says so only because it is linked, not installed.
  logOverride: { 'ignored-bare-import': 'silent' },
});

const { port } = await site.serve({ host, port: usualPort }).catch(() => {
  console.warn(`Port ${usualPort} is not free, so a run that was saved there will not be found.`);
  return site.serve({ host, port: 0 });
});
export const url = new URL(`http://${host}:${port}/`);
console.log(`The game is at ${url}`);
