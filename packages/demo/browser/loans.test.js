import assert from 'node:assert/strict';
import { button, DESKTOP, download, edit, importFile, play, step, visit, wielded } from './play.js';

async function reload(page) {
  await page.reload();
  await button(page, 'Pause').click();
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
});
