import assert from 'node:assert/strict';
import {
  button,
  choose,
  DESKTOP,
  edit,
  figure,
  figureReaches,
  onPage,
  play,
  setNumber,
  step,
} from './play.js';

/** What the two side views keep in sight. Height is drawn up the screen, so y is −z. */
const SIDE_VIEW = { x: 0, y: -640, width: 1000, height: 640 };

play('a run', 'survive', DESKTOP, async (page, t) => {
  const build = () => page.getByRole('list', { name: 'Your build' }).innerText();

  await t.test('plays itself until a key is pressed', async () => {
    await choose(page, 'Speed', '2×');
    await figureReaches(page, 'Kills', 1);
    await page.getByText('It is playing itself').waitFor();
    await page.keyboard.down('d');
    await page.getByText('Move with WASD').waitFor();
    await page.keyboard.up('d');
  });

  await t.test('offers three upgrades at a level, and gives the one that is picked', async () => {
    const cards = page.getByRole('region', { name: 'Upgrades' }).getByRole('button');
    await cards.first().waitFor();
    assert.equal(await cards.count(), 3);
    await button(page, 'Pause').click();
    const title = await cards.last().locator('b').textContent();
    await cards.last().click();
    assert.ok((await build()).includes(title));
  });

  await t.test('survives a reload', async () => {
    const before = {
      tick: await figure(page, 'Tick'),
      kills: await figure(page, 'Kills'),
      build: await build(),
    };
    await page.reload();
    await button(page, 'Pause').waitFor();
    assert.ok((await figure(page, 'Tick')) >= before.tick);
    assert.ok((await figure(page, 'Kills')) >= before.kills);
    assert.equal(await build(), before.build);
  });

  await t.test('ends in a summary, once an edit has made bites deadly from afar', async () => {
    await edit(page, '"range": 4 }', '"range": 4000 }');
    await edit(page, '"amount": 7 }', '"amount": 700 }');
    await button(page, 'Controls').click();
    await page.getByText('Your edits are running').waitFor({ state: 'attached' });
    await button(page, 'New run').click();
    await page
      .getByRole('region', { name: 'Summary' })
      .getByText(/level 1 · \d+ kills/)
      .waitFor();
    await page.getByRole('heading', { name: 'You fell' }).waitFor();
  });
});

play('the duel', 'artillery', DESKTOP, async (page, t) => {
  // A string would match in any case, and so also match "Wait for your turn."
  const myTurn = () => page.getByText(/^Your turn\./).waitFor();

  await t.test('digs a crater where a dragged shot lands, and the gunner answers', async () => {
    await choose(page, 'Speed', '2×');
    await setNumber(page, 'Angle', 77);
    await button(page, 'New match').click();
    await myTurn();
    assert.equal(await figure(page, 'Craters'), 0);
    await page.mouse.click(...(await onPage(page, SIDE_VIEW, { x: 330, y: -290 })));
    await figureReaches(page, 'Craters', 2);
    await myTurn();
  });

  await t.test('hurts a tank that fires straight up', async () => {
    const health = await figure(page, 'Blue');
    await setNumber(page, 'Angle', 90);
    await setNumber(page, 'Power', 20);
    await page.keyboard.press('Space');
    await figureReaches(page, 'Blue', 0, health - 20);
  });

  await t.test('leaves a result on show until the player goes on', async () => {
    await button(page, 'New match').click();
    await edit(page, '"amount": 60', '"amount": 6000');
    await page.getByText('Your edits are running').waitFor();
    await button(page, 'Controls').click();
    await button(page, 'Fire').click();
    await step(page, 600);
    await page.getByRole('heading', { name: 'Red wins the round' }).waitFor();
    await button(page, 'Next round').click();
    assert.equal(await figure(page, 'Round'), 2);
  });

  await t.test('lists ammunition as it is edited', async () => {
    await edit(page, '"title": "Digger"', '"title": "Mole"');
    await button(page, 'Controls').click();
    await choose(page, 'Ammunition', 'Mole');
  });
});

play('the archer', 'archery', DESKTOP, async (page, t) => {
  const shootAt = async (x, z) => page.mouse.click(...(await onPage(page, SIDE_VIEW, { x, y: -z })));

  await t.test('hits the target that is clicked', async () => {
    await page.keyboard.press('Numpad1');
    await page.getByRole('slider', { name: 'Timeline' }).press('Home');
    await shootAt(570, 135);
    await button(page, 'Play').click();
    await figureReaches(page, 'Hits', 1);
  });

  await t.test('walks up to a stuck arrow, and gets it back', async () => {
    await shootAt(235, 117);
    await figureReaches(page, 'Arrows', 11, 11);
    await page.keyboard.down('d');
    await figureReaches(page, 'Picked up', 1);
    await page.keyboard.up('d');
    await figureReaches(page, 'Arrows', 12);
  });

  await t.test('keeps an arrow that could not reach, and says so', async () => {
    await button(page, 'Pause').click();
    const arrows = await figure(page, 'Arrows');
    await shootAt(900, 600);
    await page.getByText('out of reach').waitFor();
    assert.equal(await figure(page, 'Arrows'), arrows);
  });

  await t.test('says when the quiver is empty', async () => {
    for (let left = 12; left > 0; left--) {
      await step(page, 13);
      await shootAt(640, 200);
    }
    await page.getByText('The quiver is empty').waitFor();
    await button(page, 'Play').click();
  });

  await t.test('teleports by a pearl', async () => {
    await page.keyboard.press('4');
    await shootAt(100, 125);
    await figureReaches(page, 'Teleports', 1);
  });
});

play('the horde follows its slider, and shows the two times apart', 'horde', DESKTOP, async (page) => {
  await choose(page, 'Speed', '2×');
  await setNumber(page, 'Projectiles', 1e6);
  assert.equal(await page.getByRole('textbox', { name: 'Projectiles' }).inputValue(), '200000');
  await figureReaches(page, 'Shots', 50_000);
  assert.ok((await figure(page, 'Simulation')) > 0);
  assert.ok((await figure(page, 'Drawing')) > 0);
  const [time, top] = await page.evaluate(() =>
    ['output[aria-label="Simulation"]', '.graph span'].map((selector) =>
      Number(/([\d.]+) ms/.exec(document.querySelector(selector).textContent)[1]),
    ),
  );
  assert.ok(top + 1 >= time, `The graph ends at ${top} ms, under ${time}.`);
});
