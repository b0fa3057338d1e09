import { coloursOf, EXIT, type Host, type Output, UsageError } from '../host.ts';
import { toCsv } from '../report/csv.ts';
import type { Report } from '../report/report.ts';
import { toText } from '../report/terminal.ts';
import { printable, toJson } from '../text.ts';
import { simulateBuilds } from './builds.ts';
import { checkDestinations } from './destinations.ts';
import type { SimulateOptions } from './options.ts';
import { simulateScenario } from './scenario.ts';
import { writeReport } from './write-report.ts';

export async function simulate(paths: string[], options: SimulateOptions, host: Host): Promise<number> {
  const { scenario, out, html } = options;
  if (scenario !== undefined && paths.length > 0) {
    throw new UsageError('a scenario holds its own content, so --scenario takes no other paths.');
  }
  checkDestinations(paths, options, host.folder);
  const report = await (scenario === undefined
    ? simulateBuilds(paths, options, host)
    : simulateScenario(scenario, options.kinds, host));

  const save = (file: string, text: string) => {
    writeReport(file, text, host.folder);
    host.stderr.write(`Wrote ${printable(file)}\n`);
  };
  if (out === undefined) host.stdout.write(format(report, options, host.stdout));
  else save(out, format(report, options, { write() {} }));
  // The plotting library is most of the command, so it is loaded only when it is wanted.
  if (html !== undefined) save(html, (await import('../report/html.ts')).toHtml(report));

  // A report has its notices in it, but CSV has no place for them, and a file may go unread.
  for (const notice of options.csv || out !== undefined ? (report.notices ?? []) : [])
    host.stderr.write(`${coloursOf(host.stderr).yellow('note:')} ${printable(notice)}\n`);
  if (!report.divergence) return EXIT.success;
  const message = `the replay differs from the recording at tick ${report.divergence.tick}, so these are not the recorded fight's figures.`;
  host.stderr.write(`${coloursOf(host.stderr).red('error:')} ${message}\n`);
  return EXIT.failure;
}

function format(report: Report, options: SimulateOptions, output: Output): string {
  if (options.json) return toJson(report);
  // Excel takes a file for UTF-8 only if it starts with a byte-order mark.
  if (options.csv) return toCsv(report, { bom: options.out !== undefined });
  const isSurvey = options.build === undefined && options.scenario === undefined;
  return toText(report, { colours: coloursOf(output), width: output.columns || Infinity }, { isSurvey });
}
