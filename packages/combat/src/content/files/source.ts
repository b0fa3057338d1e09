import type { ContentProblem } from '../problems.ts';

/** A problem, and the place in the text to show for it. */
export interface LocatedProblem extends ContentProblem {
  /** Undefined when one text was parsed, with no name. */
  file: string | undefined;
  /** From 1. */
  line: number;
  /** From 1, in UTF-16 code units, as editors count. */
  column: number;
  /** The text at fault is `text.slice(offset, offset + length)`. */
  offset: number;
  length: number;
}

export interface Span {
  readonly source: Source;
  readonly offset: number;
  readonly length: number;
}

const BYTE_ORDER_MARK = '\uFEFF';

/** The text of one file. */
export class Source {
  readonly file: string | undefined;
  /** With a space for any byte-order mark, so that offsets hold. */
  readonly text: string;
  private readonly start: number;
  private lineStarts: number[] | undefined;

  constructor(text: string, file?: string) {
    this.file = file;
    this.start = text.startsWith(BYTE_ORDER_MARK) ? 1 : 0;
    this.text = this.start > 0 ? ` ${text.slice(1)}` : text;
  }

  span(offset = this.start, length = 0): Span {
    return { source: this, offset, length };
  }

  positionOf(offset: number): { line: number; column: number } {
    this.lineStarts ??= [
      this.start,
      ...Array.from(this.text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length),
    ];
    let [low, high] = [0, this.lineStarts.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (this.lineStarts[middle] <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - this.lineStarts[low] + 1 };
  }
}

export function problemAt({ source, offset, length }: Span, path: string, message: string): LocatedProblem {
  return { path, message, file: source.file, ...source.positionOf(offset), offset, length };
}
