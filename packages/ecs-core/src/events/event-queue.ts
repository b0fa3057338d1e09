import { NONE } from '../limits.ts';
import type { Vector } from '../math/vector.ts';
import type { Handle } from '../state/handles.ts';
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
  cursor = 0;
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

  text(value: string): this {
    this.texts[this.textCount] = value;
    return this.number(this.textCount++);
  }

  point(point: Vector): this {
    return this.number(point.x).number(point.y).number(point.z);
  }

  readNumber(): number {
    return this.numbers[this.cursor++];
  }

  readText<T extends string = string>(): T {
    return this.texts[this.readNumber()] as T;
  }

  readHandle(): Handle | undefined {
    const handle = this.readNumber();
    return handle === NONE ? undefined : handle;
  }

  readPlace(): Place {
    return { x: this.readNumber(), y: this.readNumber(), z: this.readNumber() };
  }
}
