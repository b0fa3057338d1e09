import { Command, CommanderError } from 'commander';
import { ContentFileError, FusilladeError } from 'fusillade';
import manifest from '../../../package.json' with { type: 'json' };
import { check, declareCheck } from './check/check.ts';
import { formatFindings } from './check/findings.ts';
import { coloursOf, EXIT, type Host, UsageError } from './host.ts';
import { declareSimulate } from './simulate/options.ts';
import { simulate } from './simulate/simulate.ts';
import { printable } from './text.ts';

/** Runs a command line, and returns its exit code. */
export async function run(args: readonly string[], host: Host): Promise<number> {
  let exitCode: number = EXIT.success;
  const program = new Command('fusillade')
    .description('Checks content files, and measures builds with the real engine.')
    .version(manifest.version)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => host.stdout.write(text),
      writeErr: (text) => host.stderr.write(text),
      outputError: (text, write) => write(printableLines(text)),
    });
  declareCheck(program.command('check')).action(async (paths, options) => {
    exitCode = await check(paths, options, host);
  });
  declareSimulate(program.command('simulate')).action(async (paths, options) => {
    exitCode = await simulate(paths, options, host);
  });
  try {
    await program.parseAsync(args, { from: 'user' });
    return exitCode;
  } catch (error) {
    return explain(error, host);
  }
}

/** Anything that is not the user's doing is thrown on, with its stack. */
function explain(error: unknown, { stderr }: Host): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.success : EXIT.usage;
  if (error instanceof ContentFileError) {
    const findings = error.problems.map((problem) => ({ severity: 'error' as const, ...problem }));
    stderr.write(formatFindings(findings, coloursOf(stderr)));
    return EXIT.failure;
  }
  const isFileError = error instanceof Error && 'syscall' in error;
  if (!(error instanceof UsageError || error instanceof FusilladeError || isFileError)) throw error;
  stderr.write(`${coloursOf(stderr).red('error:')} ${printableLines(error.message)}\n`);
  return error instanceof FusilladeError ? EXIT.failure : EXIT.usage;
}

const printableLines = (text: string) => text.split('\n').map(printable).join('\n');
