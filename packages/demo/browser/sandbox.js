import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { context } from 'esbuild';
import { chromium } from 'playwright-core';

/** Milliseconds. Software WebGL on a busy machine is slow, and a wait ends as soon as it can. */
export const PATIENCE = 120_000;

export const script = (name) => fileURLToPath(new URL(`../scripts/${name}`, import.meta.url));

/** Runs the real start script, and resolves once it prints its address. */
export async function startServer(env = { PORT: '0' }) {
  const server = spawn(process.execPath, [script('serve.js')], {
    env: { ...process.env, SANDBOX_HOST: '', ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  for await (const line of createInterface(server.stdout)) {
    const [address] = line.match(/http:\S+/) ?? [];
    if (address) return { url: new URL(address), stop: () => server.kill() && exited };
  }
  throw new Error('The server ended without printing its address.');
}

/** Runs the real build script, and serves what it wrote as plain files. */
export async function serveBuild() {
  const folder = mkdtempSync(join(tmpdir(), 'sandbox-'));
  execFileSync(process.execPath, [script('build.js'), folder]);
  const files = await context({});
  const { port } = await files.serve({ servedir: folder, host: '127.0.0.1', port: 0 });
  return {
    url: new URL(`http://127.0.0.1:${port}/`),
    stop: () => files.dispose().then(() => rmSync(folder, { recursive: true })),
  };
}

export function launchBrowser() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, 'chromium'));
  const executablePath = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!executablePath) throw new Error('Put chromium on PATH, or set CHROMIUM to a browser.');
  return chromium.launch({ executablePath, args: ['--enable-unsafe-swiftshader', '--disable-quic'] });
}

/** A page in a browser of its own, with its console errors and requests to other origins gathered in `faults`. */
export async function openPage(browser, url, options) {
  const profile = await browser.newContext(options);
  const faults = [];
  profile.setDefaultTimeout(PATIENCE);
  profile.on('weberror', (failure) => faults.push(failure.error().stack));
  profile.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  profile.on(
    'request',
    (request) => new URL(request.url()).origin !== url.origin && faults.push(request.url()),
  );
  const page = await profile.newPage();
  await page.goto(url.href);
  return { page, faults };
}
