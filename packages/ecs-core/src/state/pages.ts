import type { Columns, Table } from './table.ts';

/**
 * Tables of one shape, each made when it is first needed. State that may grow to many megabytes is kept in pages,
 * since one table would have to take all of that, or copy it, within a single tick.
 */
export class Pages<C extends Columns = Columns> {
  /** Those made so far. */
  readonly tables: Table<C>[] = [];
  /** Of every page that there may be. */
  readonly most: number;
  private readonly make: (page: number) => Table<C>;

  constructor(most: number, make: (page: number) => Table<C>) {
    this.most = most;
    this.make = make;
  }

  /** Makes the pages before it too, so that they are always registered in order. */
  open(page: number): Table<C> {
    const { tables } = this;
    while (tables.length <= page) tables.push(this.make(tables.length));
    return tables[page];
  }
}
