import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { commandsIn, filesIn } from './commands.js';
import { examplesIn } from './examples.js';
import { CHECKOUT, Game, NODE_NEXT } from './game.js';
import { linksIn } from './links.js';

const manual = readdirSync(join(CHECKOUT, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);
const pages = ['README.md', 'CONTRIBUTING.md', ...manual];

describe('examples', () => {
  const examples = pages.flatMap((page) => examplesIn(join(CHECKOUT, page)));
  let game;

  beforeAll(() => {
    game = new Game(examples);
    game.linkToCheckout();
    game.compile(NODE_NEXT);
  });
  afterAll(() => game.remove());

  it.each(examples)('$name prints what it says', (example) => {
    expect(game.run(example)).toBe(example.output);
  });
});

it('a package that exports its own kinds compiles with declarations, and with exact optional properties', () => {
  const source = `
    import { builtInEffects, createCombat, defineContent, defineEffect, field } from 'fusillade';
    export const volley = defineEffect({ ...builtInEffects.fire, type: 'volley' });
    export const call = defineEffect({
      type: 'call',
      about: '',
      fields: {
        actor: field.actor(''), pickup: field.pickup(''), modifier: field.modifier(''), effects: field.effects(''),
        skill: field.skill('').optional(), duration: field.seconds('').optional(),
      },
      apply(use, { actor, skill, duration }, context) {
        context.summon(use, { actor, duration });
        context.refund(use, { seconds: 1, skill });
      },
    });
    export const combat = createCombat({ content: defineContent({}, { kinds: [volley, call] }) });`;
  const game = new Game([{ name: 'kinds', source }]);
  onTestFinished(() => game.remove());
  game.linkToCheckout();
  expect(() =>
    game.compile({ ...NODE_NEXT, declaration: true, exactOptionalPropertyTypes: true }),
  ).not.toThrow();
});

describe.each(pages.filter((page) => commandsIn(join(CHECKOUT, page)).length > 0))(
  'commands in %s',
  (page) => {
    let game;

    beforeAll(() => {
      game = new Game([]);
      game.linkToCheckout();
      for (const { name, text } of filesIn(join(CHECKOUT, page))) game.write(name, text);
    });
    afterAll(() => game.remove());

    it.each(commandsIn(join(CHECKOUT, page)))('fusillade $line prints what it says', ({ args, output }) => {
      const { stdout, stderr } = game.spawn(
        process.execPath,
        'node_modules/fusillade/dist/cli/main.js',
        ...args,
      );
      expect(stdout + stderr).toBe(output);
    });
  },
);

describe('links', () => {
  it.each(pages)('%s links only to files that exist', (page) => {
    expect(
      linksIn(join(CHECKOUT, page)).filter((target) => !existsSync(join(CHECKOUT, dirname(page), target))),
    ).toEqual([]);
  });

  it('the README lists every page of the manual', () => {
    expect(linksIn(join(CHECKOUT, 'README.md'))).toEqual(expect.arrayContaining(manual));
  });
});
