import assert from 'node:assert/strict';
import {
  button,
  choose,
  DESKTOP,
  download,
  edit,
  figure,
  figureReaches,
  importFile,
  play,
  step,
} from './play.js';

const MARKUP = '<img src=x onerror=alert(1)>';

/** As another game, or a person, might write one. */
const FOREIGN_SCENARIO = {
  scenario: 1,
  content: { projectiles: { [MARKUP]: { path: { type: 'direction', speed: 300 }, damage: 10 } } },
  options: { tickRate: 30 },
  commands: [
    { tick: 0, call: 'addActor', args: [{ x: 100, y: 0, radius: 10, team: 'enemy', health: 5 }] },
    { tick: 0, call: 'addActor', args: [{ x: 0, y: 50, radius: 10, team: 'player' }] },
    { tick: 0, call: 'spawn', args: [MARKUP, { x: 0, y: 0, team: 'player', direction: { x: 1, y: 0 } }] },
  ],
  ticks: 15,
};

play('time', 'artillery', DESKTOP, async (page, t) => {
  const now = async () => ({ tick: await figure(page, 'Tick'), craters: await figure(page, 'Craters') });
  const timeline = page.getByRole('slider', { name: 'Timeline' });
  let present;

  await t.test('pauses, and steps one tick at a time', async () => {
    await choose(page, 'Speed', '2×');
    await figureReaches(page, 'Craters', 1);
    await button(page, 'Pause').click();
    const { tick } = await now();
    await button(page, 'Step').click();
    await page.keyboard.press('.');
    present = await now();
    assert.equal(present.tick, tick + 2);
  });

  let file;
  await t.test('rewinds to before a crater, exports all the same, and comes forward again', async () => {
    await timeline.press('Home');
    assert.deepEqual(await now(), { tick: 0, craters: 0 });
    file = await download(page, 'Export');
    await page.getByText(`seconds (${present.tick.toLocaleString('en')} ticks)`).waitFor();
    await timeline.press('End');
    assert.deepEqual(await now(), present);
  });

  await t.test('replays an exported file in its own scene, from any other', async () => {
    await page.getByRole('link', { name: 'Archery' }).click();
    await figureReaches(page, 'Arrows', 0);
    await importFile(page, 'duel.json', file);
    await page.getByText('The replay has ended, exactly as it was recorded').waitFor();
    await button(page, 'Play').waitFor();
    assert.equal(new URL(page.url()).hash, '#artillery');
    assert.deepEqual(await now(), present);
  });

  await t.test('rewinds a replay without leaving it', async () => {
    await timeline.press('Home');
    assert.deepEqual(await now(), { tick: 0, craters: 0 });
    await step(page, present.tick);
    await button(page, 'Leave replay').click();
    assert.deepEqual(await now(), present);
    await button(page, 'Export').waitFor();
  });

  await t.test('goes one notch back from a tick that has a notch', async () => {
    await step(page, 45);
    await timeline.press('ArrowLeft');
    assert.equal(await figure(page, 'Tick'), present.tick + 30);
  });

  await t.test('replays a scenario from another game', async () => {
    await importFile(page, 'foreign.json', JSON.stringify(FOREIGN_SCENARIO));
    await figureReaches(page, 'Tick', 15, 15);
    assert.equal(await figure(page, 'Alive'), 1);
  });
});

play('the editor', 'archery', DESKTOP, async (page, t) => {
  const problems = page.getByRole('list', { name: 'Problems' });

  await t.test('carries the fight on with a changed number', async () => {
    await figureReaches(page, 'Hits', 1);
    await edit(page, '"capacity": 12', '"capacity": 500');
    await figureReaches(page, 'Arrows', 400);
    assert.ok((await figure(page, 'Hits')) >= 1);
  });

  await t.test('marks a mistake at its line, as text, while the last good content runs', async () => {
    await edit(page, '"stuckSeconds"', `"${MARKUP}"`);
    await problems.getByText(MARKUP).waitFor();
    await button(page, 'Download').click();
    const lines = (await download(page, 'Download it as it is')).split('\n');
    const line = 1 + lines.findIndex((text) => text.includes(MARKUP));
    assert.equal(await problems.getByRole('button').textContent(), `Line ${line}`);
    const marked = page.locator('.cm-line', { has: page.locator('.cm-lintRange-error') });
    assert.equal(await marked.textContent(), lines[line - 1]);
    await figureReaches(page, 'Tick', (await figure(page, 'Tick')) + 1);
    assert.ok((await figure(page, 'Arrows')) >= 400);
  });

  await t.test('explains a broken import, as text', async () => {
    for (const [text, reason] of [
      ['{ "scenario": 1, "comm', /it is not JSON/],
      [JSON.stringify({ ...FOREIGN_SCENARIO, content: {} }), /commands\[2\].*<img/],
    ]) {
      await importFile(page, `${MARKUP}.json`, text);
      await page
        .getByRole('alert')
        .filter({ hasText: reason })
        .getByText(`${MARKUP}.json was not imported`)
        .waitFor();
    }
    assert.equal(await page.locator('img[src="x"]').count(), 0);
  });

  await t.test('still has both the good edit and the mistake after a reload', async () => {
    await page.reload();
    await figureReaches(page, 'Arrows', 400);
    await button(page, 'Edit content').click();
    await problems.getByText(MARKUP).waitFor();
  });

  await t.test('goes back to the shipped content', async () => {
    await button(page, 'Reset').click();
    await button(page, 'Discard').click();
    await figureReaches(page, 'Arrows', 0, 12);
  });
});

play('the armoury’s tools', 'armoury', DESKTOP, async (page, t) => {
  await t.test('load matter-js only for the overlay, which finds no miss', async () => {
    const hasFetchedMatter = () =>
      page.evaluate(async () => {
        const scripts = performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.js'));
        const texts = await Promise.all(scripts.map(async ({ name }) => (await fetch(name)).text()));
        return texts.some((text) => text.includes('matter-js 0.'));
      });
    assert.equal(await hasFetchedMatter(), false);
    await button(page, 'Colliders').click();
    await page.getByText(/\d\d Matter bodies/).waitFor();
    await figureReaches(page, 'Kills', (await figure(page, 'Kills')) + 1);
    await page.getByText(/ 0 missed overlaps/).waitFor();
    assert.equal(await hasFetchedMatter(), true);
    await button(page, 'Colliders').click();
  });

  await t.test('show a title that contains markup as text', async () => {
    await edit(page, '"title": "Arrow"', `"title": "${MARKUP}"`);
    await button(page, 'Controls').click();
    await button(page, MARKUP).click();
    await page.locator('.caption', { hasText: MARKUP }).waitFor();
    assert.equal(await page.locator('img[src="x"]').count(), 0);
  });
});
