import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, join, normalize, resolve } from 'node:path';
import { CONTENT_LIMITS, type ContentFiles, FusilladeError } from 'fusillade';
import { UsageError } from '../host.ts';

const SECTION_FOLDERS = ['projectiles', 'skills', 'modifiers'];
const MEGABYTE = 1e6;

/** The text of the files that are named, and of the JSON files anywhere in the folders that are. */
export function readContentFiles(paths: readonly string[], folder: string): ContentFiles {
  const byRealPath = findContentFiles(paths, folder);
  // No file has more characters than bytes, so this is the parser's limit, without reading anything.
  requireSize([...byRealPath.keys()], CONTENT_LIMITS.characters);
  return Object.fromEntries(Array.from(byRealPath, ([realPath, file]) => [file, readText(realPath)]));
}

/** The path to show for each file, by its real path. */
export function findContentFiles(paths: readonly string[], folder: string): Map<string, string> {
  const byRealPath = new Map<string, string>();
  for (const path of paths) {
    const found = filesAt(withSectionFolder(normalize(path), folder), folder);
    if (found.length === 0) throw new UsageError(`there are no .json or .jsonc files in ${path}.`);
    for (const file of found) byRealPath.set(realpathSync(resolve(folder, file)), file);
  }
  return byRealPath;
}

export const readText = (file: string) => new TextDecoder().decode(readFileSync(file));

export function requireSize(files: readonly string[], mostBytes: number): void {
  const bytes = files.reduce((sum, file) => sum + statSync(file).size, 0);
  if (bytes <= mostBytes) return;
  const expected = `at most ${mostBytes / MEGABYTE} MB`;
  const what = files.length === 1 ? basename(files[0]) : 'the content';
  const message = `${what} is ${Math.ceil(bytes / MEGABYTE)} MB, and the limit is ${mostBytes / MEGABYTE} MB.`;
  throw new FusilladeError('limit_exceeded', message, { given: bytes, expected });
}

/** A path must show that its file is in `skills/`, even from inside that folder. */
function withSectionFolder(path: string, folder: string): string {
  const isInside =
    SECTION_FOLDERS.includes(basename(folder).toLowerCase()) && resolve(folder, path) === join(folder, path);
  return isInside ? join('..', basename(folder), path) : path;
}

function filesAt(path: string, folder: string): string[] {
  const stats = statSync(resolve(folder, path), { throwIfNoEntry: false });
  if (stats?.isFile()) return [path];
  if (!stats?.isDirectory()) throw new UsageError(`there is no file or folder at ${path}.`);
  return readdirSync(resolve(folder, path), { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
    .filter((entry) => entry.isDirectory() || /\.jsonc?$/i.test(entry.name))
    .flatMap(({ name }) => filesAt(join(path, name), folder));
}

/** Returns its full path. */
export function requireFile(path: string, folder: string): string {
  const file = resolve(folder, path);
  if (!statSync(file, { throwIfNoEntry: false })?.isFile())
    throw new UsageError(`there is no file at ${path}.`);
  return file;
}
