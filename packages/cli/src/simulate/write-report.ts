import { accessSync, constants, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { UsageError } from '../host.ts';

/** A file is replaced only once its successor is whole, so a full disk costs no earlier report. */
export function writeReport(file: string, text: string, folder: string): void {
  const path = resolve(folder, file);
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    // A pipe or a device is written to, and never replaced.
    if (existing && !existing.isFile()) writeFileSync(path, text);
    else if (!existing) replace(path, text);
    else {
      accessSync(path, constants.W_OK);
      replace(realpathSync(path), text, existing.mode);
    }
  } catch (error) {
    throw new UsageError(`${file} could not be written: ${(error as Error).message}`, { cause: error });
  }
}

function replace(path: string, text: string, mode?: number): void {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text, { mode });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
