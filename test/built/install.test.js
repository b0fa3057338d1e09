import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { examplesIn } from './examples.js';
import { BUNDLER, CHECKOUT, Game, NODE_NEXT } from './game.js';
import { linksIn } from './links.js';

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
  expectWorkingCommand(game);
  expectReadableManual(join(game.folder, 'node_modules/fusillade'));
});

/** Only the links to source code need a clone. */
function expectReadableManual(installed) {
  const manual = readdirSync(join(CHECKOUT, 'docs')).filter((name) => name.endsWith('.md'));
  for (const page of ['README.md', ...manual.map((name) => `docs/${name}`)]) {
    const file = join(installed, page);
    const dead = linksIn(file).filter((target) => !existsSync(join(dirname(file), target)));
    expect(
      dead.filter((target) => !/^\.\.\/(packages|bench)\//.test(target)),
      page,
    ).toEqual([]);
  }
}

function expectWorkingCommand(game) {
  const fusillade = (...args) => game.exec(join(game.folder, 'node_modules/.bin/fusillade'), ...args);
  const read = (file) => readFileSync(join(game.folder, file), 'utf8');
  game.write(
    'content/skills/zap.json',
    '{ "cooldown": 1, "target": {}, "effects": [{ "type": "damage", "amount": 7 }] }',
  );

  expect(fusillade('check', 'content')).toBe('Checked 1 definition: no problems.\n');
  const report = fusillade('simulate', 'content', '--workers', '2', '--json', '--html', 'report.html');
  expect(JSON.parse(report).builds[0].against[0].dps.mean).toBeCloseTo(7);
  expect(read('report.html')).toContain('<svg');

  expect(read('node_modules/fusillade/dist/cli/THIRD-PARTY-NOTICES.txt')).toContain('@observablehq/plot');
  for (const schema of ['schema.json', 'schema/skill.json'])
    expect(read(`node_modules/fusillade/${schema}`)).toContain('$schema');
  const installed = readdirSync(join(game.folder, 'node_modules'));
  for (const library of ['commander', 'linkedom', 'd3']) expect(installed).not.toContain(library);
}
