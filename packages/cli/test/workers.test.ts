import { execFileSync, spawnSync } from 'node:child_process';
import { closeSync, openSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import manifest from '../../../package.json' with { type: 'json' };
import { buildCommand } from '../../../scripts/build/command.js';
import { buildLibrary } from '../../../scripts/build/library.js';
import { damage, everySecond, project } from './project.ts';

const KINDS = `
  import { defineEffect, field } from 'fusillade';

  export const twice = defineEffect({
    type: 'twice',
    about: 'Runs its effects two times.',
    fields: { effects: field.effects('What it does.') },
    apply(use, { effects }, context) {
      context.run(use, effects);
      context.run(use, effects);
    },
  });
`;

test("the built command gives the same report on any number of threads, with a game's own kinds, and says when it cannot write it", async () => {
  const { folder } = project({
    'package.json': manifest,
    'kinds.js': KINDS,
    'skills/stutter.json': everySecond({ type: 'twice', effects: [damage(3)] }),
  });
  symlinkSync(
    fileURLToPath(new URL('../../../node_modules', import.meta.url)),
    join(folder, 'node_modules'),
    'junction',
  );
  await Promise.all([buildLibrary(join(folder, 'dist')), buildCommand(join(folder, 'dist/cli'))]);

  const args =
    'simulate skills --arsenal --kinds kinds.js -b stutter -b mortar+eagle_eye --seeds 3 --seconds 4 --json';
  const [alone, shared] = ['1', '3'].map((workers) =>
    execFileSync(process.execPath, [manifest.bin.fusillade, ...args.split(' '), '--workers', workers], {
      cwd: folder,
      encoding: 'utf8',
    }),
  );
  expect(shared).toBe(alone);
  const [stutter, mortar] = JSON.parse(shared).builds;
  expect(stutter.against[0].dps.mean).toBe(6);
  expect(mortar.against.some(({ dps }) => dps.deviation > 0)).toBe(true);

  // A file that is open only for reading fails a write, as a full disk does.
  const unwritable = openSync(join(folder, 'kinds.js'), 'r');
  const { status, stderr } = spawnSync(process.execPath, [manifest.bin.fusillade, 'check', '--arsenal'], {
    cwd: folder,
    encoding: 'utf8',
    stdio: ['ignore', unwritable, 'pipe'],
  });
  closeSync(unwritable);
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/^error: the output could not be written: .*\n$/),
  ]);
});
