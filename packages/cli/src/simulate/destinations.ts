import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, extname, resolve } from 'node:path';
import { findContentFiles, readText, wouldFind } from '../content/files.ts';
import { UsageError } from '../host.ts';
import type { SimulateOptions } from './options.ts';

const SOURCE_NAME = /\.(jsonc?|[cm]?[jt]s)$/i;
/** Far above any content file or scenario that could be read. */
const MOST_BYTES_READ = 250e6;

/** Refuses, before a long run, a report that could not be written or that would replace something else. */
export function checkDestinations(paths: string[], options: SimulateOptions, folder: string): void {
  const { out, html, scenario, kinds } = options;
  const realPathOf = (file: string) => {
    const path = resolve(folder, file);
    return existsSync(path) ? realpathSync(path) : path;
  };
  const isFolder = (path: string) => existsSync(path) && statSync(path).isDirectory();

  for (const file of [out, html]) {
    if (file === undefined) continue;
    const path = realPathOf(file);
    if (!isFolder(dirname(path))) throw new UsageError(`there is no folder to write ${file} in.`);
    if (isFolder(path)) throw new UsageError(`${file} is a folder. Give the name of a file to write.`);
    const isInput =
      findContentFiles(paths, folder).has(path) ||
      [scenario, kinds].some((input) => input !== undefined && realPathOf(input) === path);
    if (isInput) throw new UsageError(`${file} is read by this run, so the report cannot replace it.`);
    if (wouldFind(path, paths, folder))
      throw new UsageError(
        `the next run would read ${file} as content. Write it outside the content's folder.`,
      );
  }

  if (out !== undefined && html !== undefined && realPathOf(html) === realPathOf(out)) {
    throw new UsageError(`--out and --html both name ${out}.`);
  }
  if (out !== undefined) checkFormat(out, options);
  for (const file of [out, html]) {
    if (file !== undefined && holdsSource(realPathOf(file)))
      throw new UsageError(
        `${file} is not a report, and may be content, so it will not be replaced. Name another file.`,
      );
  }
}

function checkFormat(out: string, options: SimulateOptions): void {
  // This also catches `--out content.json`, a slip for `--out report.txt content.json`.
  const format = (['json', 'csv'] as const).find((name) => extname(out).toLowerCase().startsWith(`.${name}`));
  if (format && !options[format]) {
    throw new UsageError(
      `${out} would not hold ${format.toUpperCase()}. Use --${format}, or another file name.`,
    );
  }
}

/** Whether a file holds JSON or code, such as content, a scenario or kinds, other than an earlier report. */
function holdsSource(path: string): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) return false;
  if (stats.size > MOST_BYTES_READ) return SOURCE_NAME.test(path);
  const text = readText(path).trim();
  return text !== '' && (SOURCE_NAME.test(path) || /^(\{|\/[/*])/.test(text)) && !isJsonReport(text);
}

function isJsonReport(text: string): boolean {
  try {
    const { builds, encounters } = JSON.parse(text);
    return Array.isArray(builds) && Array.isArray(encounters);
  } catch {
    return false;
  }
}
