import stringWidth from 'string-width';
import type { Colours } from '../host.ts';
import { printable } from '../text.ts';
import type { Table } from './format.ts';

export interface Screen {
  colours: Colours;
  /** Infinity for a file or a pipe. */
  width: number;
}

/** Drawn after a row, to scale with the others. */
export interface Bar {
  value: number;
  isOutlier?: boolean;
}

const GAP = '  ';
const LONGEST_BAR = 10;
const OUTLIER = 'outlier';

const largest = (values: number[]) => values.reduce((most, value) => Math.max(most, value), 0);

/** Names to the left and figures to the right. If it is too wide, each name gets a line of its own. */
export function layOut({ head, rows }: Table, { colours, width }: Screen, bars: Bar[] = []): string {
  if (rows.length === 0) return '';
  const cells = [head, ...alignSpreads(rows)].map((row) => row.map(printable));
  const widths = head.map((_, column) => largest(cells.map((row) => stringWidth(row[column]))));
  const padding = (cell: string, column: number) => ' '.repeat(widths[column] - stringWidth(cell));
  const names = cells.map(([name]) => GAP + name + padding(name, 0));
  const figures = cells.map(([, ...rest]) =>
    rest.map((cell, i) => GAP + padding(cell, i + 1) + cell).join(''),
  );

  const flagWidth = bars.some(({ isOutlier }) => isOutlier) ? GAP.length + OUTLIER.length : 0;
  const roomAfter = (start: string) => width - stringWidth(start + figures[0]) - flagWidth;
  const fits = roomAfter(names[0]) >= 0;
  const marks = draw(bars, Math.min(LONGEST_BAR, roomAfter(fits ? names[0] : GAP) - GAP.length), colours);
  const [heading, ...lines] = names.map(
    (name, i) => (fits ? name : `${name.trimEnd()}\n${GAP}`) + figures[i],
  );
  return [colours.dim(heading), ...lines.map((line, i) => (line + GAP + (marks[i] ?? '')).trimEnd())].join(
    '\n',
  );
}

function draw(bars: Bar[], room: number, colours: Colours): string[] {
  const most = largest(bars.map(({ value }) => value));
  return bars.map(({ value, isOutlier }) => {
    const bar = value > 0 && room > 0 ? '■'.repeat(Math.round((value / most) * room)) : '';
    return isOutlier ? colours.red(`${bar} ${OUTLIER}`.trimStart()) : bar && colours.cyan(bar);
  });
}

/** Pads what follows each ±, so that the means line up too. */
function alignSpreads(rows: string[][]): string[][] {
  const tail = (cell: string) => cell.split('±')[1]?.length ?? 0;
  const longest = rows[0].map((_, column) => largest(rows.map((row) => tail(row[column]))));
  return rows.map((row) =>
    row.map((cell, column) => (column === 0 ? cell : cell + ' '.repeat(longest[column] - tail(cell)))),
  );
}
