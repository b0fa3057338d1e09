import { FusilladeError } from '@fusillade/ecs-core';
import type { Arguments } from '../arguments.ts';

/** One run of numbers, or a list of rows of them. Typed arrays will do. */
export type GridInput = ArrayLike<number> | readonly ArrayLike<number>[];

/** 2,048 × 2,048. */
export const MOST_CELLS = 4_194_304;

const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);

/**
 * Checks a map, and copies it row after row. A flat one is cut into rows of `width`, or with none, is one row.
 * Its size is checked before its cells, so one that is too large is refused at once.
 */
export function readGrid(
  check: Arguments,
  name: string,
  input: GridInput,
  width: number | undefined,
  readCell: (value: unknown, name: () => string) => number,
): { columns: number; rows: number; cells: Float64Array } {
  if (!isList(input) || input.length === 0)
    check.refuse(name, input, 'a list of numbers, or of rows of numbers');
  const first: unknown = input[0];
  const isNested = isList(first);
  const columns = isNested ? first.length : (width ?? input.length);
  const rows = isNested ? input.length : input.length / columns;
  if (columns * rows > MOST_CELLS) {
    const expected = `at most ${MOST_CELLS} cells`;
    const message = `${check.call}: ${name} has ${columns * rows} cells, and may have ${expected}.`;
    throw new FusilladeError('limit_exceeded', message, { given: columns * rows, expected });
  }
  if (columns === 0) check.refuse(`${name}[0]`, first, 'a row of numbers');
  if (!Number.isInteger(rows))
    check.refuse(`the length of ${name}`, input.length, `a multiple of the width, ${columns}`);
  if (width !== undefined && width !== columns)
    check.refuse('width', width, `the length of a row, ${columns}`);

  const cells = new Float64Array(columns * rows);
  for (let row = 0; row < rows; row++) {
    const line: unknown = isNested ? input[row] : input;
    if (!isList(line)) check.refuse(`${name}[${row}]`, line, 'a row of numbers');
    if (isNested && line.length !== columns) {
      check.refuse(`the length of ${name}[${row}]`, line.length, `${columns}, like the first row's`);
    }
    let index = isNested ? 0 : row * columns;
    const cellName = () => (isNested ? `${name}[${row}][${index}]` : `${name}[${index}]`);
    for (let column = 0; column < columns; column++, index++)
      cells[row * columns + column] = readCell(line[index], cellName);
  }
  return { columns, rows, cells };
}
