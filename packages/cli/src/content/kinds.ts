import { pathToFileURL } from 'node:url';
import type { ParseOptions } from 'fusillade';
import { UsageError } from '../host.ts';

export type Kinds = NonNullable<ParseOptions['kinds']>;

/** The paths, patterns, effects and moves that a module exports, singly or in lists. */
export async function importKinds(file: string | undefined): Promise<Kinds> {
  if (file === undefined) return [];
  const exported: object = await import(pathToFileURL(file).href).catch((error: Error) => {
    throw new UsageError(`--kinds: ${error.message}`);
  });
  const kinds = Object.values(exported)
    .flat()
    .filter((value) => ['path', 'pattern', 'effect', 'move'].includes(value?.family));
  if (kinds.length === 0) throw new UsageError(`--kinds: ${file} exports no path, pattern, effect or move.`);
  return kinds;
}
