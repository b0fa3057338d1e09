import { type NodeRange, type ValueRange, withRange } from './ranges.ts';
import { GROWTH, grown, RowSet } from './row-set.ts';

export type NumberColumn = Float64Array | Int32Array | Uint32Array;
export type Column = NumberColumn | string[];
export type Columns = Record<string, Column>;

/** With no range, it may hold any number but NaN. */
export const floats = (range?: ValueRange | 'unchecked'): Float64Array =>
  withRange(new Float64Array(0), range);
export const ints = (range?: ValueRange): Int32Array => withRange(new Int32Array(0), range);
export const texts = (): string[] => [];
/** Ids of content nodes. The array type sets them apart, as they mean nothing under other content. */
export const nodeIds = (range?: NodeRange): Uint32Array => withRange(new Uint32Array(0), range);

/** The system gives memory to a page only when it is written, so a queue's spare room costs less than copying it. */
const SCRATCH_GROWTH = 2;

/**
 * Columns of equal length, and the set of rows in use. `columns` keeps its identity, so it serves
 * as a bitECS component, but growth replaces the arrays in it: fetch them again after adding a row.
 */
export class Table<C extends Columns = Columns> {
  readonly columns: C;
  readonly rows: RowSet;
  /** How many rows its columns have room for. */
  capacity = 0;
  /** True for a queue that may be huge, and is empty whenever kernels are linked. It grows in larger steps, and `link` does not copy it. */
  isScratch = false;
  // The columns again, by type, so that each loop in `put` sees one kind of array.
  private floats: Float64Array[] = [];
  private ints: Int32Array[] = [];
  private nodeIds: Uint32Array[] = [];
  private texts: string[][] = [];

  /** Tables that describe the same things share their `rows`. */
  constructor(columns: C, rows = new RowSet()) {
    this.columns = columns;
    this.rows = rows;
    this.reserve(1);
  }

  /** Takes the lowest free row, zeroed. */
  add(): number {
    const row = this.rows.firstFree();
    this.put(row);
    return row;
  }

  /** Takes the lowest free row, which holds old values: the caller writes every column. */
  claim(): number {
    const row = this.rows.firstFree();
    this.take(row);
    return row;
  }

  /** Takes a given row, zeroed. */
  put(row: number): void {
    this.take(row);
    for (let i = 0; i < this.floats.length; i++) this.floats[i][row] = 0;
    for (let i = 0; i < this.ints.length; i++) this.ints[i][row] = 0;
    for (let i = 0; i < this.nodeIds.length; i++) this.nodeIds[i][row] = 0;
    for (let i = 0; i < this.texts.length; i++) this.texts[i][row] = '';
  }

  /** Takes row `to` as a copy of row `from`, if that is in use. */
  copy(from: number, to: number): void {
    if (!this.rows.has(from)) return;
    this.take(to);
    for (let i = 0; i < this.floats.length; i++) this.floats[i][to] = this.floats[i][from];
    for (let i = 0; i < this.ints.length; i++) this.ints[i][to] = this.ints[i][from];
    for (let i = 0; i < this.nodeIds.length; i++) this.nodeIds[i][to] = this.nodeIds[i][from];
    for (let i = 0; i < this.texts.length; i++) this.texts[i][to] = this.texts[i][from];
  }

  remove(row: number): void {
    this.rows.delete(row);
  }

  /** Makes room for rows below `capacity`. Spare room is never part of the state. */
  reserve(capacity: number): void {
    if (capacity > this.capacity) this.grow(capacity);
  }

  /** For scratch whose values are no longer needed: gives up all of its room. */
  shrink(): void {
    this.replaceColumns((column) => column.slice(0, 0) as typeof column);
    this.capacity = 0;
    this.reserve(1);
  }

  numberColumns(): [name: string, column: NumberColumn][] {
    return Object.entries(this.columns).filter(
      (entry): entry is [string, NumberColumn] => !Array.isArray(entry[1]),
    );
  }

  /** Swaps each column of numbers for a copy that lies elsewhere. */
  replaceColumns(copyOf: <T extends NumberColumn>(column: T) => T): void {
    const columns: Columns = this.columns;
    for (const [name, column] of this.numberColumns()) columns[name] = copyOf(column);
    const all = Object.values(columns);
    this.floats = all.filter((column) => column instanceof Float64Array);
    this.ints = all.filter((column) => column instanceof Int32Array);
    this.nodeIds = all.filter((column) => column instanceof Uint32Array);
    this.texts = all.filter((column) => Array.isArray(column));
  }

  private take(row: number): void {
    this.reserve(row + 1);
    this.rows.add(row);
  }

  private grow(least: number): void {
    const growth = this.isScratch ? SCRATCH_GROWTH : GROWTH;
    const capacity = Math.max(least, 16, Math.ceil(this.capacity * growth));
    this.replaceColumns((column) => grown(column, capacity));
    for (const column of this.texts) while (column.length < capacity) column.push('');
    this.capacity = capacity;
  }
}
