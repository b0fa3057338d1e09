import assert from 'node:assert/strict';
import {
  button,
  DESKTOP,
  download,
  edit,
  editorText,
  figure,
  importFile,
  play,
  secondTab,
  step,
  visit,
  wielded,
} from './play.js';

const STOCK_KIT = ['Chain lightning', 'Orbiting blades', 'Plasma mortar', 'Splitting bolt'];

const isRunning = (page) => page.getByText('Your edits are running').waitFor();

play('a weapon of one’s own', 'armoury', DESKTOP, async (page, t) => {
  let link;
  let file;

  await t.test('is made by a button, is shown in the editor, and fires', async () => {
    await button(page, 'Pause').click();
    await button(page, 'New weapon').click();
    await page.locator('.cm-line', { hasText: 'What flies' }).waitFor();
    await step(page, 240);
    assert.deepEqual(await wielded(page), ['My weapon']);
    await page.getByText('my_weapon › my_shot').waitFor();
    file = await download(page, 'Export');
  });

  await t.test('has help for its fields, and completes them and its names', async () => {
    const completes = async (from, to, typed, option) => {
      await edit(page, from, to);
      await page.keyboard.type(typed);
      await page.getByRole('list', { name: 'Problems' }).getByRole('listitem').first().waitFor();
      await page.getByRole('option', { name: option }).click();
    };
    await completes('what else fits.', 'what else fits.\n', '"', 'pierceFalloff');
    await completes('"projectile": "my_shot"', '"projectile": ', '"my_s', '"my_shot"');
    assert.match(await editorText(page), /"pierceFalloff": 0,.*"projectile": "my_shot"/s);
    await page.locator('.cm-line', { hasText: '"cooldown": 0.5' }).first().getByText('"cooldown"').hover();
    await page.locator('.cm-tooltip-hover', { hasText: 'Accepts a number of seconds' }).waitFor();
    await page.locator('.cm-line', { hasText: '"lifetime": 1,' }).first().getByText('"lifetime"').hover();
    await page.locator('.cm-tooltip-hover code').first().waitFor();
    assert.doesNotMatch(await page.locator('.cm-tooltip-hover').textContent(), /`/);
  });

  await t.test('stays in hand under a new name, with figures that begin afresh', async () => {
    await edit(page, '"my_weapon"', '"zapper"');
    await page.getByText('skills.my_weapon has ended').waitFor();
    assert.deepEqual([await wielded(page), await figure(page, 'Damage a second')], [['My weapon'], 0]);
  });

  await t.test('is copied, and shared by a link', async () => {
    await button(page, 'Copy this one').click();
    assert.deepEqual(await wielded(page), ['My weapon copy']);
    await button(page, 'Share').click();
    link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
    await button(page, 'Close').click();
  });

  await t.test('is discarded only after a question, and the stock kit comes back', async () => {
    await button(page, 'Edit content').click();
    await button(page, 'Reset').click();
    await page.getByRole('dialog').getByText('skills.zapper').waitFor();
    await page.keyboard.press('Escape');
    assert.match(await editorText(page), /"zapper"/);
    await button(page, 'Reset').click();
    await button(page, 'Discard').click();
    await page.getByText('Change a number').waitFor();
    assert.deepEqual(await wielded(page), STOCK_KIT);
  });

  await t.test('is dropped from a moment that had it, which says so', async () => {
    const before = await figure(page, 'Tick');
    await page.getByRole('slider', { name: 'Timeline' }).press('ArrowLeft');
    await page.locator('.notice', { hasText: 'skills.my_weapon' }).waitFor();
    assert.ok((await figure(page, 'Tick')) < before);
  });

  await t.test('comes to a stranger by the link, and survives a reload there', () =>
    visit(link, DESKTOP, async (stranger) => {
      await stranger.reload();
      assert.deepEqual(await wielded(stranger), ['My weapon copy']);
      assert.equal(await stranger.evaluate(() => localStorage.length), 0);
    }),
  );

  await t.test('comes to a stranger with a scenario, whose own edits are kept', () =>
    visit('#armoury', DESKTOP, async (stranger) => {
      await button(stranger, 'Pause').click();
      await edit(stranger, '"title": "Arrow"', '"title": "Mine"');
      await isRunning(stranger);
      await importFile(stranger, 'fight.json', file);
      await stranger.getByText('This is from fight.json').waitFor();
      await step(stranger, 300);
      assert.deepEqual(await wielded(stranger), ['My weapon']);
      assert.doesNotMatch(await editorText(stranger), /"Mine"/);
      await button(stranger, 'Add to my edits').click();
      await stranger.reload();
      for (const title of ['Mine', 'My weapon']) await button(stranger, title).waitFor();
    }),
  );

  await t.test('replaces one of the same name only after a question', async () => {
    await button(page, 'New weapon').click();
    await edit(page, '"title": "My weapon"', '"title": "Mine"');
    await page.goto(link);
    await button(page, 'Add to my edits').click();
    await page.getByRole('dialog').getByText('You have your own projectiles.my_shot').waitFor();
    await button(page, 'Cancel').click();
    await button(page, 'Back to mine').click();
    await button(page, 'Mine').waitFor();
  });

  await t.test('is not opened by a link that was cut short, which says so', async () => {
    await page.goto(link.slice(0, -30));
    await page.getByRole('alert').getByText('cut short').waitFor();
    await button(page, 'Dismiss').click();
  });
});

play('two tabs', 'survive', DESKTOP, async (page, t) => {
  await button(page, 'Pause').click();
  const other = await secondTab(page);

  await t.test('share their edits', async () => {
    await edit(other, '"amount": 7 }', '"amount": 8 }');
    await isRunning(other);
    await edit(page, '"cooldown": 2.6', '"cooldown": 2.7');
    await other.locator('.cm-line', { hasText: '"cooldown": 2.7' }).waitFor();
    for (const tab of [page, other]) assert.match(await editorText(tab), /"amount": 8 }.*"cooldown": 2.7/s);
  });

  await t.test('undo only their own', async () => {
    await other.locator('.cm-content').press('ControlOrMeta+z');
    assert.match(await editorText(other), /"amount": 7 }.*"cooldown": 2.7/s);
  });

  await t.test('leave the run to the one that took it up last', async () => {
    await page.getByText('Another tab has taken up this run').waitFor();
    await step(other, 100);
    const tick = await figure(other, 'Tick');
    // Each saves the run, if it may, as it leaves the scene.
    for (const tab of [other, page]) {
      await tab.getByRole('link', { name: 'Artillery' }).click();
      await button(tab, 'New match').waitFor();
    }
    await other.close();
    const resumedAt = await page.evaluate(
      () =>
        new Promise((resolve) => {
          addEventListener('hashchange', () =>
            resolve(document.querySelector('output[aria-label="Tick"]').value),
          );
          location.hash = 'survive';
        }),
    );
    assert.equal(Number(resumedAt), tick);
  });
});
