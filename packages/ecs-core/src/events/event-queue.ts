import { grown } from '../state/row-set.ts';

/** The numbers that come before a record's values. */
export const RECORD_HEADER = 4;

export interface Place {
  x: number;
  y: number;
  z: number;
}

/**
 * How a record can stand for a run of events that differ in a few values. After its own numbers
 * come just those values, for each further event.
 */
export interface Repeats {
  /** How many numbers are the record's own. */
  readonly size: number;
  /** The places among them of the values that differ. */
  readonly changing: readonly number[];
}

/** Events as a flat run of numbers, with their texts beside them. A record's first number is where it ends. */
export class EventQueue {
  numbers = new Float64Array(256);
  length = 0;
  textCount = 0;
  texts: string[] = [];

  number(value: number): this {
    if (this.length === this.numbers.length) this.numbers = grown(this.numbers, this.length + 1);
    this.numbers[this.length++] = value;
    return this;
  }

  /** Adds room for so many numbers, which the caller writes. */
  extend(count: number): Float64Array {
    this.length += count;
    if (this.length > this.numbers.length) this.numbers = grown(this.numbers, this.length);
    return this.numbers;
  }

  text(value: string): this {
    return this.number(this.addText(value));
  }

  /** Returns the number that stands for it in a record. */
  addText(value: string): number {
    this.texts[this.textCount] = value;
    return this.textCount++;
  }

  /** Uses up the first event of the record at `start`, and returns where the record of the next event starts. */
  consume(start: number, repeats: Repeats | undefined): number {
    const { numbers } = this;
    const end = numbers[start] | 0;
    if (!repeats || start + repeats.size + repeats.changing.length > end) return end;
    const { size, changing } = repeats;
    for (let i = 0; i < changing.length; i++) numbers[start + changing[i]] = numbers[start + size + i];
    for (let at = start + size - 1; at >= start; at--) numbers[at + changing.length] = numbers[at];
    return start + changing.length;
  }

  /** Adds a record of the first event of another queue's record. */
  copyFirst({ numbers: source }: EventQueue, start: number, repeats: Repeats | undefined): void {
    const size = Math.min(source[start] - start, repeats?.size ?? Infinity);
    const first = this.length;
    const numbers = this.extend(size);
    for (let i = 1; i < size; i++) numbers[first + i] = source[start + i];
    numbers[first] = this.length;
  }
}
