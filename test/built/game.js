import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));
const TSC = join(CHECKOUT, 'node_modules/typescript/bin/tsc');

export const NODE_NEXT = { module: 'nodenext' };
export const BUNDLER = { module: 'esnext', moduleResolution: 'bundler' };

/** A game's project in a temporary folder, where nothing of the checkout is in reach by accident. */
export class Game {
  folder = mkdtempSync(join(tmpdir(), 'fusillade-game-'));

  constructor(examples) {
    this.write('package.json', JSON.stringify({ name: 'game', private: true, type: 'module' }));
    for (const { name, source } of examples) this.write(`${name}.ts`, source);
  }

  write(name, text) {
    mkdirSync(dirname(join(this.folder, name)), { recursive: true });
    writeFileSync(join(this.folder, name), text);
  }

  /** In place of an install. */
  linkToCheckout() {
    mkdirSync(join(this.folder, 'node_modules'));
    symlinkSync(CHECKOUT, join(this.folder, 'node_modules/fusillade'), 'junction');
  }

  spawn(command, ...args) {
    // A script's environment carries its package manager's idea of the project, and the terminal's colours.
    const inherited = Object.entries(process.env).filter(
      ([name]) => !/^(npm_(package|lifecycle)|FORCE_COLOR)/.test(name),
    );
    const options = { cwd: this.folder, encoding: 'utf8', env: Object.fromEntries(inherited) };
    return spawnSync(command, args, options);
  }

  /** Returns what the command printed, and throws all of that if it fails. */
  exec(command, ...args) {
    const { status, stdout, stderr, error } = this.spawn(command, ...args);
    if (status !== 0) throw error ?? new Error(`${command} ${args.join(' ')}\n${stdout}${stderr}`);
    return stdout;
  }

  compile(resolution) {
    const strictly = { strict: true, skipLibCheck: false, types: [], lib: ['es2022', 'dom'] };
    const compilerOptions = { ...strictly, ...resolution, target: 'es2022' };
    this.write('tsconfig.json', JSON.stringify({ compilerOptions }));
    this.exec(process.execPath, TSC);
  }

  run({ name }) {
    return this.exec(process.execPath, `${name}.js`);
  }

  remove() {
    rmSync(this.folder, { recursive: true });
  }
}
