import type { LocatedProblem } from 'fusillade';
import type { Colours } from '../host.ts';
import { printable } from '../text.ts';

export interface Finding
  extends Pick<LocatedProblem, 'path' | 'message'>,
    Partial<Omit<LocatedProblem, 'path' | 'message'>> {
  severity: 'error' | 'warning';
}

/** A line each, in the form that editors and CI logs turn into links. */
export function formatFindings(findings: readonly Finding[], { bold, red, yellow }: Colours): string {
  const lines = findings.map(({ severity, file, line, column, path, message }) => {
    const place = file && bold(printable(`${file}:${line}:${column}`));
    const label = (severity === 'error' ? red : yellow)(severity);
    return `${[place, label, printable(path), printable(message)].filter(Boolean).join(': ')}\n`;
  });
  return lines.join('');
}
