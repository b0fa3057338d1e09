import { RowList } from '../state/row-list.ts';
import { EventQueue } from './event-queue.ts';

/** Writes a run of records of one size, a value at a time, so that each value takes one short loop. */
export class RunWriter {
  private queue = new EventQueue();
  private rows = new RowList();
  private size = 0;
  /** Where the first record's next value goes. */
  private cursor = 0;

  /** Adds a record for each row. Its first value, which is where it ends, is written here. */
  open(queue: EventQueue, rows: RowList, size: number): this {
    const first = queue.length;
    const numbers = queue.extend(size * rows.length);
    for (let start = first; start < queue.length; start += size) numbers[start] = start + size;
    this.queue = queue;
    this.rows = rows;
    this.size = size;
    this.cursor = first + 1;
    return this;
  }

  /** The same in every record. */
  number(value: number): this {
    const { numbers, length } = this.queue;
    for (let at = this.cursor++; at < length; at += this.size) numbers[at] = value;
    return this;
  }

  text(value: string): this {
    return this.number(this.queue.addText(value));
  }

  /** Each row's own. */
  from(column: Float64Array): this {
    const { numbers } = this.queue;
    const { rows, length } = this.rows;
    for (let i = 0, at = this.cursor++; i < length; i++, at += this.size) numbers[at] = column[rows[i]];
    return this;
  }

  /** One row's, in every record. */
  fromRow(column: Float64Array, row: number): this {
    const { numbers, length } = this.queue;
    for (let at = this.cursor++; at < length; at += this.size) numbers[at] = column[row];
    return this;
  }
}
