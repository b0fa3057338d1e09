import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { run } from '../src/program.ts';

/** A temporary folder with some files, in which to run the command. An object is written as JSON. */
export function project(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'fusillade-cli-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, data] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(
      join(folder, name),
      typeof data === 'string' || Buffer.isBuffer(data) ? data : JSON.stringify(data),
    );
  }

  /** `line` is split at its spaces, and `more` is passed as it is. */
  async function fusillade(line, more = [], from = '.') {
    const printed = { stdout: '', stderr: '' };
    const output = (name) => ({ write: (text) => (printed[name] += text) });
    const args = [...line.split(' ').filter(Boolean), ...more];
    const code = await run(args, {
      folder: join(folder, from),
      stdout: output('stdout'),
      stderr: output('stderr'),
    });
    return { code, ...printed };
  }

  async function report(line, more = []) {
    const { code, stdout, stderr } = await fusillade(`simulate --json --workers 1 ${line}`, more);
    expect([code, stderr]).toEqual([0, '']);
    return JSON.parse(stdout);
  }

  return { folder, fusillade, report, read: (name) => readFileSync(join(folder, name), 'utf8') };
}

export const damage = (amount, fields = {}) => ({ type: 'damage', amount, ...fields });
/** Acts on the nearest enemy at once, at 0 s, 1 s, 2 s and so on. */
export const everySecond = (...effects) => ({ cooldown: 1, target: {}, effects });
