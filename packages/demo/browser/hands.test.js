import assert from 'node:assert/strict';
import { button, DESKTOP, edit, figure, PHONE, play, step } from './play.js';

const UPRIGHT = { ...PHONE, viewport: { width: 360, height: 640 } };
const SIDEWAYS = { ...PHONE, viewport: { width: 740, height: 360 } };

play('the game’s keys', 'artillery', DESKTOP, async (page, t) => {
  const reading = (name) => page.getByRole('textbox', { name, exact: true }).inputValue();
  await button(page, 'Pause').click();

  await t.test('do not press a button that was clicked', async () => {
    await button(page, 'New match').click();
    const seed = await reading('Terrain seed');
    for (const key of ['Enter', 'Space']) await page.keyboard.press(key);
    assert.equal(await reading('Terrain seed'), seed);
    await page.getByText('Wait for your turn').waitFor();
  });

  await t.test('do not change a tick box that was clicked', async () => {
    const box = page.getByRole('checkbox', { name: 'Plays itself' });
    for (let i = 0; i < 2; i++) await page.locator('label', { has: box }).click();
    await page.keyboard.press('Space');
    assert.equal(await box.isChecked(), false);
  });

  await t.test('reach the game from a list that was clicked', async () => {
    await button(page, 'New match').click();
    const list = page.getByRole('combobox', { name: 'Ammunition' });
    await list.dispatchEvent('pointerdown');
    await list.focus();
    const before = { shell: await list.inputValue(), power: Number(await reading('Power')) };
    await page.keyboard.down('ArrowUp');
    await step(page, 10);
    await page.keyboard.up('ArrowUp');
    assert.deepEqual(
      [await list.inputValue(), Number(await reading('Power'))],
      [before.shell, before.power + 4],
    );
  });

  await t.test('still press a button that was reached by Tab', async () => {
    await button(page, 'Play').focus();
    await page.keyboard.press('Tab');
    const tick = await figure(page, 'Tick');
    await page.keyboard.press('Space');
    assert.equal(await figure(page, 'Tick'), tick + 1);
  });
});

play('fingers', 'artillery', UPRIGHT, async (page, t) => {
  const reading = async (name) => Number(await page.getByRole('textbox', { name, exact: true }).inputValue());
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await button(page, 'Pause').tap();
  await button(page, 'New match').tap();

  await t.test('aim with the second, while the first rests', async () => {
    const { x, y, width, height } = await page.locator('canvas').boundingBox();
    const resting = { id: 0, x: x + width * 0.9, y: y + height * 0.6 };
    await touch('touchStart', resting);
    await step(page, 1);
    const low = await reading('Angle');
    const aiming = { id: 1, x: x + width * 0.3, y: y + height * 0.3 };
    await touch('touchStart', resting, aiming);
    await step(page, 1);
    assert.ok((await reading('Angle')) > low + 10);
    await touch('touchEnd', aiming);
  });

  await t.test('fire no second shot as the resting one lifts', async () => {
    const myTurn = page.getByText(/^Your turn\./);
    await step(page, 900);
    await myTurn.waitFor();
    await touch('touchEnd');
    await step(page, 5);
    assert.equal(await myTurn.isVisible(), true);
  });

  await t.test('set no slider by landing on its track', async () => {
    const track = page.locator('.tp-lblv', { hasText: 'Terrain seed' }).locator('.tp-sldv_t');
    await track.scrollIntoViewIfNeeded();
    const [seed, { x, y, width, height }] = [await reading('Terrain seed'), await track.boundingBox()];
    await touch('touchStart', { x: x + width * 0.9, y: y + height / 2 });
    await touch('touchEnd');
    assert.equal(await reading('Terrain seed'), seed);
  });
});

const boxOf = (locator) => locator.evaluate((element) => element.getBoundingClientRect().toJSON());

function assertInside(inner, outer) {
  const gaps = [
    inner.left - outer.left,
    inner.top - outer.top,
    outer.right - inner.right,
    outer.bottom - inner.bottom,
  ];
  assert.ok(Math.min(...gaps) > -1, `It sticks out: its gaps are ${gaps}.`);
}

for (const options of [UPRIGHT, SIDEWAYS]) {
  play(`a phone of ${Object.values(options.viewport).join(' × ')}`, 'survive', options, async (page, t) => {
    const offer = page.getByRole('region', { name: 'Upgrades' });

    await t.test('takes no card for a finger that was walking', async () => {
      await button(page, 'Pause').tap();
      await button(page, 'New run').tap();
      // The run plays itself up to its first offer, and a finger comes down in the very frame that shows it.
      // It has the mouse's id, since only a pointer that exists can be captured.
      const hit = await button(page, 'Step').evaluate((step) => {
        while (!document.querySelector('.cards')) step.click();
        const { x, y, width, height } = document.querySelector('.cards button').getBoundingClientRect();
        const target = document.elementFromPoint(x + width / 2, y + height / 2);
        target.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true, pointerId: 1 }));
        return target.localName;
      });
      assert.equal(hit, 'canvas');
      await page.waitForTimeout(800);
      assert.equal(await offer.evaluate((cards) => getComputedStyle(cards).pointerEvents), 'none');
      await page.locator('canvas').dispatchEvent('pointerup', { pointerId: 1 });
    });

    await t.test('shows the offer inside the picture, under the meters', async () => {
      const { bottom } = await boxOf(page.getByRole('progressbar', { name: 'Next level' }));
      const room = { ...(await boxOf(page.locator('main'))), top: bottom };
      const parts = [
        page.getByRole('heading', { name: 'Level 2' }),
        ...(await offer.getByRole('button').all()),
      ];
      for (const part of parts) assertInside(await boxOf(part), room);
      await offer.getByRole('button').first().tap();
      await offer.waitFor({ state: 'detached' });
    });

    await t.test('shows the armoury’s weapons with its chart, whatever their titles', async () => {
      const title = `Z${'z'.repeat(150)}`;
      await page.getByRole('link', { name: 'Armoury' }).tap();
      await button(page, 'New weapon').waitFor();
      await button(page, 'Pause').tap();
      await edit(page, '"title": "Arrow"', `"title": "${title}"`);
      await button(page, 'Controls').tap();
      await button(page, title).tap();
      const panel = page.locator('.scene-panel');
      for (const part of [button(page, title), page.getByRole('list', { name: 'Damage by cause' })])
        assertInside(await boxOf(part), await boxOf(panel));
      assert.equal(await panel.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth), 0);
    });
  });
}
