import assert from 'node:assert/strict';
import {
  button,
  DESKTOP,
  download,
  edit,
  editorText,
  importFile,
  play,
  secondTab,
  step,
  visit,
  wielded,
} from './play.js';

async function reload(page) {
  await page.reload();
  await button(page, 'Pause').click();
}

async function asksBeforeReloading(page) {
  let hasAsked = false;
  page.once('dialog', (dialog) => {
    hasAsked = true;
    return dialog.accept();
  });
  await page.reload();
  return hasAsked;
}

play('a loan', 'armoury', DESKTOP, async (lender, t) => {
  await button(lender, 'Pause').click();
  await button(lender, 'New weapon').click();
  await step(lender, 30);
  const file = await download(lender, 'Export');
  await button(lender, 'Share').click();
  const link = await lender.getByRole('textbox', { name: 'Link' }).inputValue();

  await t.test('keeps the kit over a reload, as it is renamed and picked', () =>
    visit(link, DESKTOP, async (page) => {
      await button(page, 'Pause').click();
      await edit(page, '"my_weapon"', '"zapper"');
      await page.getByText('skills.my_weapon has ended').waitFor();
      await reload(page);
      assert.deepEqual(await wielded(page), ['My weapon']);
      await button(page, 'Shotgun').click();
      await reload(page);
      assert.deepEqual(await wielded(page), ['Shotgun']);
    }),
  );

  await t.test('keeps the kit of a scenario', () =>
    visit('#armoury', DESKTOP, async (page) => {
      await importFile(page, 'fight.json', file);
      await page.getByText('This is from fight.json').waitFor();
      await reload(page);
      assert.deepEqual(await wielded(page), ['My weapon']);
    }),
  );

  await t.test('is left at once if it is as it was lent', () =>
    visit(link, DESKTOP, async (page) => {
      await button(page, 'Back to mine').click();
      await page.waitForURL(/#armoury$/);
    }),
  );

  await t.test('that has been changed is left only after a question, by any way out', () =>
    visit(link, DESKTOP, async (page) => {
      await button(page, 'Pause').click();
      await edit(page, '"title": "My weapon"', '"title": "Changed"');
      await page.waitForURL((url) => url.href !== link);
      await reload(page);
      const address = page.url();
      for (const leave of [
        () => button(page, 'Back to mine').click(),
        () => page.getByRole('link', { name: 'Archery' }).click(),
        () => importFile(page, 'fight.json', file),
      ]) {
        await leave();
        await page.getByRole('dialog').getByText('Discard your changes?').waitFor();
        await button(page, 'Cancel').click();
        assert.deepEqual([page.url(), await wielded(page)], [address, ['Changed']]);
      }
      await page.getByRole('link', { name: 'Archery' }).click();
      await button(page, 'Discard').click();
      await page.waitForURL(/#archery$/);
    }),
  );

  await t.test('with a mistake is not added, and not reloaded without a question', () =>
    visit(link, DESKTOP, async (page) => {
      await button(page, 'Pause').click();
      await edit(page, '"title": "My weapon"', '"title": ');
      await button(page, 'Add to my edits').click();
      await page.getByText('Mend that first').waitFor();
      assert.equal(await page.evaluate(() => localStorage.length), 0);
      assert.equal(await asksBeforeReloading(page), true);
    }),
  );
});

play('another game’s content', 'archery', DESKTOP, async (page) => {
  const content = { projectiles: { bolt: { path: { type: 'direction', speed: 300 } } } };
  await importFile(page, 'foreign.json', JSON.stringify({ scenario: 1, content, commands: [], ticks: 1 }));
  await page.getByText('The replay has ended').waitFor();
  await edit(page, '300', '77');
  await page.getByText(/Your edits are running.*not stored, so download them/).waitFor();
  await page.getByRole('link', { name: 'Archery' }).click();
  await page.getByRole('dialog').getByText('Your edits here are not stored').waitFor();
  await button(page, 'Cancel').click();
  assert.equal(await asksBeforeReloading(page), true);
});

play('the visitor’s own kit', 'armoury', DESKTOP, async (page, t) => {
  await button(page, 'Pause').click();
  await button(page, 'Mortar').click();
  await button(page, 'Share').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await reload(page);

  await t.test('is kept over a reload', async () => {
    assert.deepEqual(await wielded(page), ['Mortar']);
  });

  await t.test('is left alone by a link with another', async () => {
    await button(page, 'Shotgun').click();
    await page.goto(link);
    await page.getByText('This is from a link').waitFor();
    assert.deepEqual(await wielded(page), ['Mortar']);
    await button(page, 'Back to mine').click();
    await page.waitForURL(/#armoury$/);
    assert.deepEqual(await wielded(page), ['Shotgun']);
  });

  await t.test('is left alone by a rewind', async () => {
    await button(page, 'Pause').click();
    await step(page, 60);
    await button(page, 'Mortar').click();
    await step(page, 60);
    await page.getByRole('slider', { name: 'Timeline' }).press('Home');
    assert.deepEqual(await wielded(page), ['Shotgun']);
    await reload(page);
    assert.deepEqual(await wielded(page), ['Mortar']);
  });

  await t.test('takes a pick that follows a replay', async () => {
    await step(page, 5);
    await importFile(page, 'fight.json', await download(page, 'Export'));
    await page.getByText('The replay has ended').waitFor();
    await button(page, 'Leave replay').click();
    await button(page, 'Shotgun').click();
    await reload(page);
    assert.deepEqual(await wielded(page), ['Shotgun']);
  });

  await t.test('is renamed by a tab that does not hold it', async () => {
    const other = await secondTab(page);
    await button(other, 'New weapon').click();
    await other.close();
    await edit(page, '"my_weapon"', '"zapper"');
    await editorText(page);
    await reload(page);
    assert.deepEqual(await wielded(page), ['My weapon']);
  });

  await t.test('is that of a link, for a stranger who had none', () =>
    visit(link, DESKTOP, async (stranger) => {
      await reload(stranger);
      assert.deepEqual(await wielded(stranger), ['Mortar']);
    }),
  );
});
