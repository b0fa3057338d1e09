import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { defineContent, recordCombat } from 'fusillade';
import { BUSY_CONTENT, BUSY_OPTIONS, startBusyFight } from '../../packages/combat/test/saves/busy-fight.js';
import { launchBrowser } from '../../packages/demo/browser/sandbox.js';

const TICKS = 1800;
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

const { combat, scenario } = recordCombat({ ...BUSY_OPTIONS, content: defineContent(BUSY_CONTENT) });
const step = startBusyFight(combat);
while (combat.tick < TICKS / 2) step();
const fromTheStart = scenario();
// The second half starts from a snapshot, so every engine also opens a save that Node wrote.
combat.restore(combat.snapshot());
while (combat.tick < TICKS) step();
const halves = [fromTheStart, scenario()];

async function agrees(replay, context) {
  for (const half of halves) {
    const outcome = await replay(JSON.stringify(half));
    assert.deepEqual(outcome, { ...half.checkpoints.at(-1), divergence: null });
    context.diagnostic(`tick ${outcome.tick}: ${outcome.hash}`);
  }
}

const inProcessOf = (runtime) => (input) =>
  JSON.parse(execFileSync(runtime, [here('replay-input.js')], { input, encoding: 'utf8' }));

test('Node', (context) => agrees(inProcessOf(process.execPath), context));

test('Bun', (context) => agrees(inProcessOf(here('node_modules/.bin/bun')), context));

test('Chromium', async (context) => {
  const bundle = { entryPoints: [here('replay.js')], bundle: true, globalName: 'engine', write: false };
  const { outputFiles } = await build(bundle);
  const browser = await launchBrowser();
  context.after(() => browser.close());
  const page = await browser.newPage();
  await page.addScriptTag({ content: outputFiles[0].text });
  await agrees((text) => page.evaluate((json) => globalThis.engine.replay(json), text), context);
});
