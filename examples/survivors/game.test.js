import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { home } from './src/content.js';
import { createGame, openGame } from './src/game.js';

/** Walks to the nearest gem in sight, or else home, and takes the first of each offer. */
function play({ combat, run, beforeTick, choose }, isDone) {
  while (!isDone() && !run().result) {
    choose(0);
    const { x, y } = combat.getActor(run().hero);
    const gap = (place) => Math.hypot(place.x - x, place.y - y);
    const isInSight = (gem) => !combat.raycast({ from: { x, y }, to: { x: gem.x, y: gem.y }, actors: false });
    const gems = combat.pickups().sort((a, b) => gap(a) - gap(b));
    const goal = gems.find(isInSight) ?? home;
    if (beforeTick({ x: goal.x - x, y: goal.y - y })) combat.step();
  }
}

test('a run that is suspended at an offer resumes from one snapshot, and ends the same', () => {
  const game = createGame({ seed: 1 });
  play(game, () => game.run().level === 3);
  assert.equal(new Set(game.run().offer).size, 3);
  assert.equal(game.beforeTick({ x: 0, y: 0 }), false);

  const resumed = createGame({ snapshot: game.combat.snapshot() });
  for (const each of [game, resumed]) play(each, () => each.combat.time > 600);
  assert.ok(game.run().result);
  assert.deepEqual(resumed.run(), game.run());
  assert.equal(resumed.combat.hash(), game.combat.hash());
});

test('killing the boss wins, and dying loses', () => {
  for (const [health, result] of [
    [1e6, 'You won'],
    [1, 'You fell'],
  ]) {
    const game = createGame({ seed: 2 });
    game.combat.updateActor(game.run().hero, { health, maxHealth: health });
    play(game, () => game.combat.time > 600);
    assert.equal(game.run().result, result);
  }
});

test('a damaged save gives way to a new run, which says so', () => {
  const game = createGame({ seed: 1 });
  play(game, () => game.combat.tick === 10);
  const save = game.combat.snapshot();
  const [whole, cut] = [save, save.slice(0, 300)].map((bytes) => openGame(1, () => bytes));
  assert.deepEqual([whole.combat.tick, whole.notice, cut.combat.tick], [10, undefined, 0]);
  assert.match(cut.notice, /could not be read/);
});

test('the address is the same at each start, so that the save is found', async (t) => {
  let warnings = '';
  async function start() {
    const server = spawn(process.execPath, ['serve.js'], { cwd: new URL('.', import.meta.url) });
    server.stderr.on('data', (text) => (warnings += text));
    const [said] = await once(server.stdout, 'data');
    server.kill();
    await once(server, 'close');
    return String(said);
  }
  const [first, second] = [await start(), await start()];
  if (warnings.includes('not free')) t.skip(warnings);
  else assert.equal(second, first);
});

test('it takes under 150 lines besides its content', () => {
  const read = (name) => readFileSync(new URL(`src/${name}`, import.meta.url), 'utf8');
  assert.ok(['game.js', 'main.js', 'index.html'].map(read).join('').split('\n').length < 150);
});
