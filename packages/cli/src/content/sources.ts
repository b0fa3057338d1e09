import { resolve } from 'node:path';
import type { Command } from 'commander';
import type { ContentFiles } from 'fusillade';
import { arsenal } from 'fusillade/arsenal';
import { readContentFiles } from './files.ts';
import { importKinds, type Kinds } from './kinds.ts';

export interface SourceOptions {
  arsenal?: boolean;
  kinds?: string;
}

/** All that it takes to parse the content. */
export interface Sources {
  files: ContentFiles;
  kinds: Kinds;
  kindsFile: string | undefined;
}

export function declareSources(command: Command): Command {
  return command
    .argument('[paths...]', 'content files, or folders of them')
    .option('--arsenal', 'include the built-in arsenal')
    .option(
      '--kinds <module>',
      "a JavaScript module that exports your game's own paths, patterns, effects and moves",
    );
}

export async function readSources(paths: string[], options: SourceOptions, folder: string): Promise<Sources> {
  const files = {
    ...(options.arsenal && { 'fusillade/arsenal': JSON.stringify(arsenal, null, 2) }),
    ...readContentFiles(paths, folder),
  };
  const kindsFile = options.kinds && resolve(folder, options.kinds);
  return { files, kinds: await importKinds(kindsFile), kindsFile };
}
