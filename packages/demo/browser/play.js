import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { launchBrowser, openPage, serveBuild } from './sandbox.js';

/** Small, since every pixel is drawn in software. */
export const DESKTOP = { viewport: { width: 860, height: 460 }, deviceScaleFactor: 0.5 };
export const PHONE = {
  viewport: { width: 360, height: 700 },
  deviceScaleFactor: 0.5,
  hasTouch: true,
  isMobile: true,
};

let server;
let browser;

before(async () => {
  server = await serveBuild();
  browser = await launchBrowser();
});

after(async () => {
  await browser?.close();
  await server?.stop();
});

/** Runs `body` on a fresh page, and also fails on any console error, outside request or unexpected complaint. */
export async function visit(address, options, body) {
  const { page, faults } = await openPage(browser, new URL(address, server.url), options);
  try {
    await button(page, 'Pause').waitFor();
    await body(page);
    assert.deepEqual(await page.getByRole('alert').allTextContents(), []);
  } finally {
    await page.context().close();
    assert.deepEqual(faults, []);
  }
}

/** A test that visits a scene. */
export function play(name, scene, options, body) {
  test(name, (t) => visit(`#${scene}`, options, (page) => body(page, t)));
}

/** The same address in another tab, which shares the first one's storage. It is paused, to spare the machine. */
export async function secondTab(page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  await button(other, 'Pause').click();
  return other;
}

/** Runs some ticks and pauses, however slow the frames are. */
export function step(page, ticks) {
  return button(page, 'Step').evaluate((step, ticks) => {
    for (let i = 0; i < ticks; i++) step.click();
  }, ticks);
}

/** The titles of the weapons in the armoury hero's hands. */
export async function wielded(page) {
  await button(page, 'Controls').click();
  return page
    .getByRole('region', { name: 'Weapons' })
    .getByRole('button', { pressed: true })
    .allTextContents();
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });

const selectorOf = (label) => `output[aria-label="${label}"]`;

/** A figure over the picture, or the tick. */
export async function figure(page, label) {
  const text = await page.locator(selectorOf(label)).textContent();
  return Number.parseFloat(text.replaceAll(',', ''));
}

export function figureReaches(page, label, least, most = Number.MAX_VALUE) {
  return page.waitForFunction(
    ([selector, least, most]) => {
      const value = Number.parseFloat(document.querySelector(selector)?.textContent.replaceAll(',', ''));
      return value >= least && value <= most;
    },
    [selectorOf(label), least, most],
  );
}

/** Types into one of Tweakpane's number fields. */
export async function setNumber(page, name, value) {
  const field = page.getByRole('textbox', { name, exact: true });
  await field.fill(String(value));
  await field.press('Enter');
}

export const choose = (page, name, label) => page.getByRole('combobox', { name }).selectOption({ label });

/** Where a point of the world is on the page, given the part of the world that the scene keeps in sight. */
export async function onPage(page, view, { x, y }) {
  const box = await page.locator('canvas').boundingBox();
  const zoom = Math.min(box.width / view.width, box.height / view.height);
  return [
    box.x + box.width / 2 + zoom * (x - view.x - view.width / 2),
    box.y + box.height / 2 + zoom * (y - view.y - view.height / 2),
  ];
}

/** Waits until the hero's blue is painted in a part of the canvas, given in shares of its size. */
export function heroAppears(page, area) {
  return page.waitForFunction(({ x, y, width, height }) => {
    const canvas = document.querySelector('canvas');
    const copy = new OffscreenCanvas(width * canvas.width, height * canvas.height);
    const pen = copy.getContext('2d');
    pen.drawImage(canvas, -x * canvas.width, -y * canvas.height);
    const pixels = new Uint32Array(pen.getImageData(0, 0, copy.width, copy.height).data.buffer);
    return pixels.includes(0xffffe38f);
  }, area);
}

/** Replaces the first match of some text in the editor, by its search panel and the keyboard. */
export async function edit(page, from, to) {
  await button(page, 'Edit content').click();
  await button(page, 'Find').click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(from);
  // The panel reads its field when a key comes up.
  await page.keyboard.press('End');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  await page.keyboard.insertText(to);
}

/** The editor's whole text, which must be good. Only a part of it is ever in the page. */
export async function editorText(page) {
  await button(page, 'Edit content').click();
  return download(page, 'Download');
}

/** Presses a button, and returns the text of the file that it downloads. */
export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return Buffer.concat(await (await file.createReadStream()).toArray()).toString();
}

export async function importFile(page, name, text) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Import').click()]);
  await chooser.setFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) });
}
