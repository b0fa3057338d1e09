import { Pages } from './pages.ts';
import { type ColumnRange, rangesOf, type ValueRange } from './ranges.ts';
import type { RowSet } from './row-set.ts';
import { type Columns, Table } from './table.ts';
import type { TableRules } from './table-rules.ts';

/**
 * The register of a fight's state. Whatever outlives a tick is in a table or counter named here,
 * or is an index that can be rebuilt from them.
 */
export class Store {
  readonly tables = new Map<string, Table>();
  readonly counterGroups = new Map<string, Record<string, number>>();
  /** What a save may hold: by table or group of counters, then by field. */
  readonly ranges = new Map<string, Record<string, ColumnRange | undefined>>();
  readonly rules = new Map<string, TableRules>();

  /** The counters as they stood when they were registered. */
  readonly initialCounters = new Map<string, Readonly<Record<string, number>>>();
  /** The tables and counters that some index needs to know the changes of. */
  readonly watched: string[] = [];
  private readonly paged = new Map<string, Pages>();
  private readonly indexes: { rebuild: () => void; sources: readonly string[] }[] = [];

  table<C extends Columns>(name: string, columns: C, rows?: RowSet): Table<C> {
    this.ranges.set(name, rangesOf(columns));
    const table = new Table(columns, rows);
    this.tables.set(name, table);
    return table;
  }

  /** Page 3 of `Cell` is the table `Cell:3`. */
  pages<C extends Columns>(name: string, most: number, columns: () => C): Pages<C> {
    const pages = new Pages(most, (page) => this.table(`${name}:${page}`, columns()));
    this.paged.set(name, pages);
    return pages;
  }

  /** Makes those of a save's tables that are pages. An empty page is no part of the state. */
  openPages(tables: Iterable<string>): void {
    for (const table of tables) {
      const [, name, page] = /^(\w+):(\d+)$/.exec(table) ?? [];
      const pages = this.paged.get(name);
      if (pages && Number(page) < pages.most) pages.open(Number(page));
    }
  }

  /** Says how a table fits together with the others, so that `restore` can refuse a save in which it does not. */
  addRules(table: string, rules: TableRules): void {
    this.rules.set(table, { ...this.rules.get(table), ...rules });
  }

  counters<C extends Record<string, number>>(
    name: string,
    counters: C,
    ranges: { [F in keyof C]?: ValueRange } = {},
  ): C {
    this.ranges.set(name, ranges);
    this.counterGroups.set(name, counters);
    this.initialCounters.set(name, { ...counters });
    return counters;
  }

  /**
   * Registers how to rebuild an index after a restore: always, or only if one of its `sources` has changed.
   * Scratch that an error can leave half used, such as a stack or a queue, is emptied this way too.
   */
  afterRestore(rebuild: () => void, ...sources: string[]): void {
    this.indexes.push({ rebuild, sources });
    this.watched.push(...sources);
  }

  restored(changed: readonly string[]): void {
    for (const { rebuild, sources } of this.indexes) {
      if (sources.length === 0 || sources.some((name) => changed.includes(name))) rebuild();
    }
  }

  /** Returns a function that puts every counter back as it is now. */
  holdCounters(): () => void {
    const copies = Array.from(this.counterGroups.values(), (group) => [group, { ...group }]);
    return () => {
      for (const [group, copy] of copies) Object.assign(group, copy);
    };
  }
}
