import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, extname, join, normalize, relative, resolve, sep } from 'node:path';
import { CONTENT_LIMITS, type ContentFiles, FusilladeError } from 'fusillade';
import { UsageError } from '../host.ts';

const SECTION_FOLDERS = ['projectiles', 'skills', 'modifiers', 'actors', 'pickups'];
const JSON_NAME = /\.jsonc?$/i;
const MEGABYTE = 1e6;

const isSkipped = (name: string) => name.startsWith('.') || name === 'node_modules';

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

/** Whether a search of these paths would find a file, once it is written. The folder that is to hold it must exist. */
export function wouldFind(file: string, paths: readonly string[], folder: string): boolean {
  if (!JSON_NAME.test(file) || isSkipped(basename(file))) return false;
  const searched = new Set<string>();
  for (const path of paths) filesAt(path, folder, searched);
  return searched.has(realpathSync(dirname(file)));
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

/** A path must show that its file is in `skills/`, even from inside that folder or one under it. */
function withSectionFolder(path: string, folder: string): string {
  if (resolve(folder, path) !== join(folder, path)) return path;
  // The folders above a project's root are not its own.
  for (let above = resolve(folder); above !== dirname(above); above = dirname(above)) {
    if (SECTION_FOLDERS.includes(basename(above).toLowerCase()))
      return join(relative(folder, dirname(above)), relative(dirname(above), join(folder, path)));
    if (['package.json', '.git'].some((name) => existsSync(join(above, name)))) break;
  }
  return path;
}

/** Adds the real path of each folder that it looks in to `searched`. */
function filesAt(path: string, folder: string, searched = new Set<string>()): string[] {
  const stats = statSync(resolve(folder, path), { throwIfNoEntry: false });
  if (stats?.isFile()) return [path];
  if (!stats?.isDirectory()) throw new UsageError(`there is no file or folder at ${path}.`);
  const linkedFolders: string[] = [];

  function search(directory: string): string[] {
    const real = realpathSync(resolve(folder, directory));
    if (searched.has(real)) return [];
    searched.add(real);
    return readdirSync(real, { withFileTypes: true }).flatMap((entry) => {
      if (isSkipped(entry.name)) return [];
      const child = join(directory, entry.name);
      if (entry.isDirectory()) return search(child);
      const full = join(real, entry.name);
      if (!entry.isSymbolicLink() || !leadsToFolder(full, child))
        return JSON_NAME.test(entry.name) ? filesAt(child, folder) : [];
      // A link to a folder that holds it leads round in a circle, and out to whatever lies around the content.
      if (!full.startsWith(join(realpathSync(full), sep))) linkedFolders.push(child);
      return [];
    });
  }

  // Links come last, so that a folder that can be reached both ways goes by its own name.
  const files = search(path);
  for (const link of linkedFolders) files.push(...search(link));
  return files;
}

function leadsToFolder(link: string, shownAs: string): boolean {
  if (existsSync(link)) return statSync(link).isDirectory();
  // With no extension it may well have been a folder of content.
  if (extname(link) === '') throw new UsageError(`${shownAs} is a link that leads nowhere.`);
  return false;
}

/** Returns its full path. */
export function requireFile(path: string, folder: string): string {
  const file = resolve(folder, path);
  if (!statSync(file, { throwIfNoEntry: false })?.isFile())
    throw new UsageError(`there is no file at ${path}.`);
  return file;
}
