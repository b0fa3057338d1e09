import { grown } from '../state/row-set.ts';

export interface Place {
  x: number;
  y: number;
  z: number;
}

/** Events as a flat run of numbers, with their texts beside them. */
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

  /** Like `number`, but the value need not be boxed to get here. */
  from(column: Float64Array, row: number): this {
    if (this.length === this.numbers.length) this.numbers = grown(this.numbers, this.length + 1);
    this.numbers[this.length++] = column[row];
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
}
