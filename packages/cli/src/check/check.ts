import type { Command } from 'commander';
import { ContentFileError, FusilladeError, parseContent } from 'fusillade';
import { declareSources, readSources, type SourceOptions } from '../content/sources.ts';
import { coloursOf, EXIT, type Host, UsageError } from '../host.ts';
import { counted, toJson } from '../text.ts';
import { type Finding, formatFindings } from './findings.ts';

export interface CheckOptions extends SourceOptions {
  json?: boolean;
  strict?: boolean;
}

interface Verdict {
  /** Null if the content was refused. */
  definitions: number | null;
  problems: Finding[];
}

export function declareCheck(command: Command): Command {
  return declareSources(command)
    .description('List every problem in some content, with its file, line and column.')
    .option('--strict', 'exit with 1 on warnings too')
    .option('--json', 'print the problems as JSON');
}

export async function check(paths: string[], options: CheckOptions, host: Host): Promise<number> {
  if (paths.length === 0 && !options.arsenal) {
    throw new UsageError('name the files or folders to check, as in "fusillade check content".');
  }
  const { definitions, problems } = await examine(paths, options, host.folder);
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  const warnings = problems.length - errors;

  if (options.json) host.stdout.write(toJson({ definitions, errors, warnings, problems }));
  else {
    const summary =
      definitions === null
        ? `Found ${counted(errors, 'error')}.`
        : `Checked ${counted(definitions, 'definition')}: ${warnings > 0 ? counted(warnings, 'warning') : 'no problems'}.`;
    host.stdout.write(`${formatFindings(problems, coloursOf(host.stdout))}${summary}\n`);
  }
  return errors > 0 || (options.strict && warnings > 0) ? EXIT.failure : EXIT.success;
}

async function examine(paths: string[], options: CheckOptions, folder: string): Promise<Verdict> {
  try {
    const { files, kinds } = await readSources(paths, options, folder);
    const problems: Finding[] = [];
    const { projectiles, skills, modifiers, actors, pickups } = parseContent(files, {
      kinds,
      onWarning: (warning) => problems.push({ severity: 'warning', ...warning }),
    });
    const sections = [projectiles, skills, modifiers, actors, pickups];
    return { definitions: sections.flatMap(Object.keys).length, problems };
  } catch (error) {
    if (!(error instanceof FusilladeError)) throw error;
    const problems =
      error instanceof ContentFileError ? error.problems : [{ path: '', message: error.message }];
    return { definitions: null, problems: problems.map((problem) => ({ severity: 'error', ...problem })) };
  }
}
