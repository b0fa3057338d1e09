import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { examplesIn } from './examples.js';
import { CHECKOUT, Game, NODE_NEXT } from './game.js';

const manual = readdirSync(join(CHECKOUT, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);
const pages = ['README.md', ...manual];

function linksIn(page) {
  const markdown = readFileSync(join(CHECKOUT, page), 'utf8');
  return Array.from(markdown.matchAll(/\]\((?!https?:)([^)#]+)[^)]*\)/g), ([, target]) => target);
}

describe('examples', () => {
  const examples = pages.flatMap((page) => examplesIn(join(CHECKOUT, page)));
  let game;

  beforeAll(() => {
    game = new Game(examples);
    mkdirSync(join(game.folder, 'node_modules'));
    symlinkSync(CHECKOUT, join(game.folder, 'node_modules/fusillade'), 'junction');
    game.compile(NODE_NEXT);
  });
  afterAll(() => game.remove());

  it.each(examples)('$name prints what it says', (example) => {
    expect(game.run(example)).toBe(example.output);
  });
});

describe('links', () => {
  it.each(pages)('%s links only to files that exist', (page) => {
    expect(linksIn(page).filter((target) => !existsSync(join(CHECKOUT, dirname(page), target)))).toEqual([]);
  });

  it('the README lists every page of the manual', () => {
    expect(linksIn('README.md')).toEqual(expect.arrayContaining(manual));
  });
});
