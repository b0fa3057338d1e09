import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { launchBrowser, openPage, startServer } from './sandbox.js';

const SMALL_DESKTOP = { viewport: { width: 900, height: 520 } };
const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };
const FOUR_K = { viewport: { width: 1920, height: 1080 }, deviceScaleFactor: 2 };

/** Each weapon, and a cause of damage that only it can produce. */
const WEAPONS = {
  Arrow: /^arrow$/,
  'Weaving bolt': /^weaving_bolt$/,
  'Orbiting blades': /^orbiting_blades › orbiting_blade$/,
  Mortar: /^mortar › mortar_shell › mortar_blast$/,
  'Plasma mortar': /^plasma_mortar › plasma_shell › plasma_fire/,
  'Three-shell cannon': /^triple_cannon › cannon_shell › cannon_blast$/,
  'Exploding arrow': /^exploding_arrow › arrow_blast$/,
  'Splitting bolt': /^splitting_bolt › bolt_split › bolt_splinter$/,
};

let server;
let browser;

before(async () => {
  server = await startServer();
  browser = await launchBrowser();
});

after(async () => {
  await browser?.close();
  await server?.stop();
});

/** A test on a fresh page, which also fails on any console error or outside request. */
function play(name, options, body) {
  test(name, async (t) => {
    const { page, faults } = await openPage(browser, server.url, options);
    try {
      await body(page, t);
    } finally {
      await page.close();
      assert.deepEqual(faults, []);
    }
  });
}

const button = (page, name) => page.getByRole('button', { name, exact: true });
const firstKill = (page) =>
  page
    .getByText(/^Kills[1-9]/)
    .first()
    .waitFor();
const damageFrom = (page, hasText) =>
  page.locator('.causes li').filter({ hasText }).first().waitFor({ state: 'attached' });

/** Waits until the hero's blue is painted in a part of the canvas, given in shares of its size. */
function heroAppears(page, area) {
  return page.waitForFunction(({ x, y, width, height }) => {
    const canvas = document.querySelector('canvas');
    const copy = new OffscreenCanvas(width * canvas.width, height * canvas.height);
    const pen = copy.getContext('2d');
    pen.drawImage(canvas, -x * canvas.width, -y * canvas.height);
    const pixels = new Uint32Array(pen.getImageData(0, 0, copy.width, copy.height).data.buffer);
    return pixels.includes(0xffffe38f);
  }, area);
}

play('it is fighting when opened, and makes a kill', SMALL_DESKTOP, async (page) => {
  await firstKill(page);
});

play('each weapon can be picked, and does its own damage', SMALL_DESKTOP, async (page, t) => {
  for (const [title, cause] of Object.entries(WEAPONS)) {
    await t.test(title, async () => {
      await button(page, title).click();
      const wielded = page.getByRole('region', { name: 'Weapons' }).getByRole('button', { pressed: true });
      assert.deepEqual(await wielded.allTextContents(), [title]);
      await damageFrom(page, cause);
    });
  }
});

play('an item makes arrows explode, and items stack and clear', SMALL_DESKTOP, async (page) => {
  await button(page, 'Arrow').click();
  await button(page, 'Exploding shots').click();
  await damageFrom(page, /^arrow ›.* shot_blast$/);
  await button(page, 'More projectiles').click();
  await button(page, 'More projectiles ×2').waitFor();
  await button(page, 'Clear Items').click();
  await button(page, 'Clear Weapons').click();
  assert.equal(await page.getByRole('button', { pressed: true }).count(), 0);
});

play('the keyboard walks the hero to the bottom of the yard', SMALL_DESKTOP, async (page) => {
  await button(page, 'Clear Weapons').click();
  await page.keyboard.down('s');
  await heroAppears(page, { x: 0, y: 0.85, width: 1, height: 0.15 });
});

play('at 4K the drawing buffer is capped, and the pointer still aims true', FOUR_K, async (page) => {
  await button(page, 'Clear Weapons').click();
  const canvas = page.locator('canvas');
  const { width, height } = await canvas.boundingBox();
  await canvas.click({ position: { x: 0.7 * width, y: 0.8 * height } });
  await heroAppears(page, { x: 0.698, y: 0.798, width: 0.004, height: 0.004 });
  const share = await canvas.evaluate(({ width, height }) => (width * height) / (1920 * 1080));
  assert.ok(share > 0.99 && share <= 1, `The buffer is ${share} of the cap.`);
});

play('on a phone it fits the screen and answers to touch', PHONE, async (page) => {
  await button(page, 'Mortar').tap();
  await damageFrom(page, WEAPONS.Mortar);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  await page.locator('canvas').tap({ position: { x: 270, y: 288 } });
  await heroAppears(page, { x: 0.73, y: 0.78, width: 0.04, height: 0.04 });
});

play('an unknown address opens the first scene afresh', SMALL_DESKTOP, async (page) => {
  await button(page, 'Clear Weapons').click();
  await page.goto(new URL('#nowhere', server.url).href);
  await button(page, 'Remove Plasma mortar').waitFor();
  assert.equal(new URL(page.url()).hash, '#armoury');
  await firstKill(page);
});
