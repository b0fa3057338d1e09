import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { chromium } from 'playwright-core';
import { refuse } from '../usage.js';

/** An isolated page's clock counts in 5 µs, and any other's in 100 µs. */
const HEADERS = {
  'Content-Type': 'text/html',
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};
/** Small fights are timed in batches of ticks, so that a sample is far longer than the clock's grain. */
const SHOTS_IN_A_BATCH = 10_000;
const MOST_IN_A_BATCH = 20;

function findBrowser() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, 'chromium'));
  return (
    process.env.CHROMIUM ??
    onPath.find(existsSync) ??
    refuse('Put chromium on PATH, or set CHROMIUM to a browser.')
  );
}

async function openIsolatedPage(browser) {
  const server = createServer((_, response) => response.writeHead(200, HEADERS).end());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  server.close();
  return page;
}

async function bundlePage() {
  const entryPoints = [fileURLToPath(new URL('page.js', import.meta.url))];
  const { outputFiles } = await build({ entryPoints, bundle: true, target: 'es2022', write: false });
  return outputFiles[0].text;
}

/** A browser for each contender. */
export async function startRunner({ chromium: { shots } }, contender) {
  const browser = await chromium.launch({ executablePath: findBrowser() });
  const page = await openIsolatedPage(browser);
  const batch = Math.min(MOST_IN_A_BATCH, Math.ceil(SHOTS_IN_A_BATCH / shots));
  await page.addScriptTag({ content: await bundlePage() });
  await page.evaluate((args) => globalThis.start(...args), [contender, shots]);
  return {
    host: `Chromium ${browser.version()}`,
    ask: (measure, length) =>
      page.evaluate((args) => globalThis.ask(...args), [measure, { ...length, batch }]),
    stop: () => browser.close(),
  };
}
