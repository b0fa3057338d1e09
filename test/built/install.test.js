import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { examplesIn } from './examples.js';
import { BUNDLER, CHECKOUT, Game, NODE_NEXT } from './game.js';

const arsenalExample = {
  name: 'arsenal',
  source: `
    import { createCombat, defineContent } from 'fusillade';
    import { arsenal } from 'fusillade/arsenal';

    const { content } = createCombat({ content: defineContent(arsenal) });
    console.log(Object.keys(content.skills).length > 0);
  `,
  output: 'true\n',
};
const examples = [...examplesIn(join(CHECKOUT, 'README.md')), arsenalExample];

const sources = {
  'a packed tarball'(game) {
    game.exec('npm', 'pack', CHECKOUT);
    return `./${readdirSync(game.folder).find((name) => name.endsWith('.tgz'))}`;
  },
  // npm clones, so this one sees only what is committed.
  'a git URL': () => `git+${pathToFileURL(CHECKOUT)}`,
};

it.each(Object.keys(sources))('installs from %s, type-checks and runs', (source) => {
  const game = new Game(examples);
  onTestFinished(() => game.remove());

  game.exec('npm', 'install', '--no-audit', '--no-fund', sources[source](game));

  for (const resolution of [BUNDLER, NODE_NEXT]) game.compile(resolution);
  for (const example of examples) expect(game.run(example)).toBe(example.output);
});
