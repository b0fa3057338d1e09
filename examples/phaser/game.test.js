import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { launchBrowser, openPage } from '../../packages/demo/browser/sandbox.js';
import { site, url } from './serve.js';

after(() => site.dispose());

test('the keys move the hero, the pointer kills a slime, and death starts again', {
  timeout: 300_000,
}, async (context) => {
  const browser = await launchBrowser();
  context.after(() => browser.close());
  // The size of the game, so that the page's pixels are the game's.
  const { page, faults } = await openPage(browser, url, { viewport: { width: 960, height: 540 } });
  const game = await page.evaluateHandle(async () => (await import('./main.js')).game);
  const arena = await page.waitForFunction(({ scene }) => scene.scenes[0]?.hud && scene.scenes[0], game);
  const until = (condition) => page.waitForFunction(condition, arena);

  await page.keyboard.down('s');
  await until(({ combat, hero }) => hero.y > 290 && combat.getActor(hero.actor).y > 290);
  await page.keyboard.up('s');

  await page.mouse.down();
  await until(({ bolts }) => bolts.some(({ visible }) => visible));
  const nearestSlime = ({ combat, hero }) =>
    combat.getActor(combat.nearestEnemy({ x: hero.x, y: hero.y, team: 'hero' }) ?? 0);
  while (await arena.evaluate(({ kills }) => kills === 0)) {
    const { x, y } = await (await until(nearestSlime)).jsonValue();
    await page.mouse.move(x, y);
  }
  await until(({ hud }) => /Kills [1-9]/.test(hud.text));
  assert.ok(await arena.evaluate(({ slimes, combat }) => slimes.getLength() === combat.actors().length - 1));

  await page.mouse.up();
  await arena.evaluate(({ combat, hero }) => combat.damage(hero.actor, 100));
  await until(({ hud }) => hud.text === 'Health 100    Kills 0');
  assert.deepEqual(faults, []);
});
