import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';

const biome = createRequire(import.meta.url).resolve('@biomejs/biome/bin/biome');

/** Lints each `[package, source]` as a file in that package's src, and returns those that break `rules`. */
function refused(cases, rules) {
  const root = mkdtempSync(join(tmpdir(), 'fusillade-lint-'));
  try {
    for (const name of ['biome.json', 'lint'])
      cpSync(new URL(`../${name}`, import.meta.url), join(root, name), { recursive: true });
    cases.forEach(([pkg, source], i) => {
      const file = join(root, 'packages', pkg, 'src', `case-${i}.ts`);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, source);
    });
    const flags = ['--vcs-enabled=false', '--reporter=json', '--max-diagnostics=none'];
    const { stdout } = spawnSync(process.execPath, [biome, 'lint', ...flags], {
      cwd: root,
      encoding: 'utf8',
    });
    const found = JSON.parse(stdout).diagnostics.filter(({ category }) => rules.test(category));
    return cases.filter((_, i) => found.some(({ location }) => location.path.endsWith(`case-${i}.ts`)));
  } finally {
    rmSync(root, { recursive: true });
  }
}

describe('the same-everywhere rule', () => {
  const rules = /plugin|noRestrictedGlobals/;
  const functions =
    'sin cos tan asin acos atan atan2 sinh acosh exp expm1 log log2 log10 log1p pow hypot cbrt random';
  const inexact = [
    ...functions.split(' ').map((name) => `Math.${name}(x)`),
    'Math.abs(Math.sin(x))',
    'const { sin } = Math',
    "Math['sin'](x)",
    'globalThis.Math.sin(x)',
    'x ** 2',
    'x **= 2',
    'Date.now()',
    'new Date()',
    'performance.now()',
  ];

  it('refuses inexact maths and clocks throughout the simulation', () => {
    const packages = ['ecs-core', 'level', 'crowd', 'projectiles', 'skills', 'combat'];
    const cases = packages.flatMap((pkg) => inexact.map((source) => [pkg, source]));
    expect(refused(cases, rules)).toEqual(cases);
  });

  it('allows exact maths, and anything in the sandbox', () => {
    const exact = ['Math.sqrt(x * x)', 'Math.floor(Math.PI)', 'Math.imul(x, x)', 'Math.sign(x)', 'angle.sin'];
    const cases = [
      ...exact.map((source) => ['skills', source]),
      ...inexact.map((source) => ['demo', source]),
    ];
    expect(refused(cases, rules)).toEqual([]);
  });
});

describe('the direction of imports', () => {
  const rules = /noRestrictedImports/;
  const importing = (pairs) => pairs.map(([pkg, from]) => [pkg, `import { a } from '${from}';`]);

  it("refuses imports that go upwards, past a package's index, or to the wrong host", () => {
    const cases = [
      ...importing([
        ['ecs-core', '@fusillade/projectiles'],
        ['ecs-core', '@fusillade/level'],
        ['level', '@fusillade/projectiles'],
        ['crowd', '@fusillade/projectiles'],
        ['projectiles', '@fusillade/skills'],
        ['skills', '@fusillade/combat'],
        ['skills', 'fusillade'],
        ['combat', '@fusillade/demo'],
        ['combat', '@fusillade/skills/fight.ts'],
        ['combat', '../../skills/src/fight.ts'],
        ['combat', 'pixi.js'],
        ['combat', 'node:fs'],
        ['ecs-core', 'fs'],
        ['cli', '@fusillade/combat'],
        ['demo', 'node:fs'],
        ['demo', '@fusillade/combat'],
        ['demo', '../../combat/src/index.ts'],
      ]),
      ['projectiles', "import type { A } from '@fusillade/skills';"],
      ['projectiles', "export { a } from '@fusillade/skills';"],
      ['projectiles', "await import('@fusillade/skills');"],
    ];
    expect(refused(cases, rules)).toEqual(cases);
  });

  it('allows imports that go downwards or stay within a package', () => {
    const cases = importing([
      ['ecs-core', './math/exact.ts'],
      ['ecs-core', '../../limits.ts'],
      ['level', '@fusillade/ecs-core'],
      ['projectiles', '@fusillade/level'],
      ['skills', '@fusillade/projectiles'],
      ['combat', '@fusillade/skills'],
      ['cli', 'node:fs/promises'],
      ['demo', 'fusillade'],
      ['demo', 'fusillade/arsenal'],
    ]);
    expect(refused(cases, rules)).toEqual([]);
  });
});
