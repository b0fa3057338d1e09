import assert from 'node:assert/strict';
import { button, choose, DESKTOP, figureReaches, heroAppears, PHONE, play, wielded } from './play.js';

const FOUR_K = { viewport: { width: 1920, height: 1080 }, deviceScaleFactor: 2 };

/** A weapon, and a cause of damage that only it can produce. */
const WEAPONS = {
  'Exploding arrow': 'exploding_arrow › arrow_blast',
  Mortar: 'mortar › mortar_shell › mortar_blast',
};

const damageFrom = (page, cause) =>
  page
    .getByRole('list', { name: 'Damage by cause' })
    .getByText(cause, { exact: true })
    .first()
    .waitFor({ state: 'attached' });

play('the armoury', 'nowhere', DESKTOP, async (page, t) => {
  await t.test('is where an unknown address leads, and is making kills', async () => {
    assert.equal(new URL(page.url()).hash, '#armoury');
    await choose(page, 'Speed', '2×');
    await figureReaches(page, 'Kills', 1);
  });

  await t.test('charts the damage of the weapon that is picked, by its cause', async () => {
    for (const [title, cause] of Object.entries(WEAPONS)) {
      await button(page, title).click();
      assert.deepEqual(await wielded(page), [title]);
      await damageFrom(page, cause);
    }
  });

  await t.test('has items that change a weapon, stack and clear', async () => {
    await button(page, 'Arrow').click();
    await button(page, 'Exploding shots').click();
    await damageFrom(page, /^arrow ›.* shot_blast$/);
    await button(page, 'More projectiles').click();
    await button(page, 'More projectiles ×2').waitFor();
    await button(page, 'Clear Items').click();
    await button(page, 'Clear Weapons').click();
    assert.equal(await page.getByRole('button', { pressed: true }).count(), 0);
  });

  await t.test('is walked by the keyboard', async () => {
    await page.keyboard.down('s');
    await heroAppears(page, { x: 0, y: 0.85, width: 1, height: 0.15 });
  });
});

play(
  'at 4K the drawing buffer is capped, and the pointer still aims true',
  'armoury',
  FOUR_K,
  async (page) => {
    await choose(page, 'Speed', '2×');
    const canvas = page.locator('canvas');
    const { x, y, width, height } = await canvas.boundingBox();
    await page.mouse.click(x + 0.62 * width, y + 0.6 * height);
    await heroAppears(page, { x: 0.618, y: 0.598, width: 0.004, height: 0.004 });
    const share = await canvas.evaluate(({ width, height }) => (width * height) / (1920 * 1080));
    assert.ok(share > 0.99 && share <= 1, `The buffer is ${share} of the cap.`);
  },
);

play(
  'on a phone the armoury answers to touch, and every scene is linked and fits',
  'armoury',
  { ...PHONE, deviceScaleFactor: 1 },
  async (page) => {
    await button(page, 'Mortar').tap();
    await damageFrom(page, WEAPONS.Mortar);
    const { width, height } = await page.locator('canvas').boundingBox();
    await page.locator('canvas').tap({ position: { x: 0.55 * width, y: 0.8 * height } });
    await heroAppears(page, { x: 0.53, y: 0.78, width: 0.04, height: 0.04 });

    for (const title of ['Survive', 'Artillery', 'Archery', 'Horde', 'Armoury']) {
      await page.getByRole('link', { name: title }).tap();
      await page.locator('a[aria-current]', { hasText: title }).waitFor();
      const size = await page.evaluate(() => [
        document.documentElement.scrollWidth,
        document.documentElement.scrollHeight,
      ]);
      assert.deepEqual(size, Object.values(PHONE.viewport), title);
    }
  },
);
