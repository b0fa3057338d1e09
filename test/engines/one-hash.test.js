import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { defineContent, recordCombat } from 'fusillade';
import {
  CROWD_CONTENT,
  startBusyCrowd,
  startPackedCrowd,
} from '../../packages/combat/test/saves/busy-crowd.js';
import { BUSY_CONTENT, BUSY_OPTIONS, startBusyFight } from '../../packages/combat/test/saves/busy-fight.js';
import { CROWDED_CONTENT, startCrowdedFight } from '../../packages/combat/test/saves/crowded-fight.js';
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

// It is recorded on the plain kernels, and is large enough for a replay to take up SIMD where it can.
const crowded = recordCombat({
  content: defineContent(CROWDED_CONTENT),
  kernels: 'plain',
  checkpointEvery: 10,
});
const stepCrowded = startCrowdedFight(crowded.combat);
while (crowded.combat.tick < 40) stepCrowded();

const walking = recordCombat({ content: defineContent(CROWD_CONTENT), checkpointEvery: 10 });
const stepWalking = startBusyCrowd(walking.combat);
while (walking.combat.tick < TICKS / 2) stepWalking();

const packed = recordCombat({ content: defineContent(CROWD_CONTENT), kernels: 'plain', checkpointEvery: 10 });
const stepPacked = startPackedCrowd(packed.combat);
while (packed.combat.tick < 40) stepPacked();

const recordings = {
  small: [fromTheStart, scenario(), walking.scenario()],
  large: [crowded.scenario(), packed.scenario()],
};

async function agrees(replay, context, kernelsWhenLarge = 'simd') {
  for (const [size, kernels] of [
    ['small', 'plain'],
    ['large', kernelsWhenLarge],
  ]) {
    for (const recording of recordings[size]) {
      const outcome = await replay(JSON.stringify(recording));
      assert.deepEqual(outcome, { ...recording.checkpoints.at(-1), divergence: null, kernels });
      context.diagnostic(`tick ${outcome.tick}: ${outcome.hash} on ${kernels}`);
    }
  }
}

const inProcessOf =
  (runtime, ...flags) =>
  (input) =>
    JSON.parse(execFileSync(runtime, [...flags, here('replay-input.js')], { input, encoding: 'utf8' }));

test('Node', (context) => agrees(inProcessOf(process.execPath), context));

test('Node with no WebAssembly', (context) =>
  agrees(inProcessOf(process.execPath, '--no-expose-wasm'), context, 'plain'));

test('Bun', (context) => agrees(inProcessOf(here('node_modules/.bin/bun')), context));

/** Replays in a page that has some markup in its head. */
async function inChromium(context, head) {
  const bundle = { entryPoints: [here('replay.js')], bundle: true, globalName: 'engine', write: false };
  const { outputFiles } = await build(bundle);
  const browser = await launchBrowser();
  context.after(() => browser.close());
  const page = await browser.newPage();
  await page.setContent(`<head>${head}</head>`);
  await page.addScriptTag({ content: outputFiles[0].text });
  // In a task of the page's own, since its policy does not bind what the debugger evaluates.
  const replayLater = (json) =>
    new Promise((resolve) => setTimeout(() => resolve(globalThis.engine.replay(json))));
  return (text) => page.evaluate(replayLater, text);
}

test('Chromium', async (context) => agrees(await inChromium(context, ''), context));

test('Chromium, in a page whose policy forbids WebAssembly', async (context) => {
  const policy = `<meta http-equiv="Content-Security-Policy" content="script-src 'unsafe-inline'">`;
  await agrees(await inChromium(context, policy), context, 'plain');
});
