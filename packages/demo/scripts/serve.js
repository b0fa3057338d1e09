// Serves the sandbox from memory, and rebuilds it on each reload. SANDBOX_HOST and PORT set the address.
import { context } from 'esbuild';
import { bundleOptions } from './bundle.js';

const DEFAULT_PORT = 5173;
const ANY_FREE_PORT = 0;
const host = process.env.SANDBOX_HOST || '127.0.0.1';

async function listen(site) {
  const { PORT } = process.env;
  if (!PORT)
    return site.serve({ host, port: DEFAULT_PORT }).catch(() => site.serve({ host, port: ANY_FREE_PORT }));
  if (!/^\d+$/.test(PORT) || Number(PORT) > 65535) {
    throw new Error(`PORT is "${PORT}", but must be a number from 0 to 65535.`);
  }
  return site.serve({ host, port: Number(PORT) });
}

const site = await context({ ...bundleOptions, sourcemap: true, write: false });
try {
  await site.rebuild();
  const { port } = await listen(site);
  console.log(`The sandbox is at http://${host}:${port}/#armoury`);
} catch (error) {
  console.error(`The sandbox could not start. ${error.message}`);
  process.exitCode = 1;
  await site.dispose();
}
