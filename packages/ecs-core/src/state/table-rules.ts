import type { Section } from '../content/nodes.ts';

/** A table of a save, opened for looking things up by row. */
export interface SavedTableView {
  /** By row. It is all zeros if the save was written without it. */
  column(field: string): Float64Array;
  every(holds: (row: number) => boolean): boolean;
}

/** A save that has not been loaded yet. */
export interface SaveView {
  table(name: string): SavedTableView;
  counter(group: string, field: string): number;
}

/** A condition on a row that involves several of its table's columns, or the time. */
export interface RowRule {
  /** What is wrong with a row that breaks it. */
  readonly fault: string;
  holds(columns: Readonly<Record<string, Float64Array>>, row: number, now: number): boolean;
}

/**
 * How a table fits together with the others. The engine follows links without looking, so a wrong one would have it
 * throw or loop for ever. A `references` column and the lists of `ActorRecords` need no rule.
 */
export interface TableRules {
  /** By column: the table whose rows it names. An optional link may also be NONE. */
  readonly links?: Readonly<Record<string, string>>;
  readonly optionalLinks?: Readonly<Record<string, string>>;
  /** By column: the section whose definitions it names. */
  readonly definitions?: Readonly<Record<string, Section>>;
  /** Its `handle` column holds each row's own handle. */
  readonly hasHandles?: boolean;
  /** Its rows are a family of entities. Those in one block agree in the column `pooledBy`. `poolOf` is asked once they are loaded. */
  readonly family?: { readonly pooledBy?: string; poolOf(entity: number): object };
  /** Its rows are some of this table's. */
  readonly subsetOf?: string;
  /** Each row is on exactly one linked list. `firsts` is by the list's owner, whom the column `owner` names. */
  readonly lists?: { firsts(save: SaveView): Float64Array; readonly next: string; readonly owner?: string };
  /** No two rows agree in all of these columns. */
  readonly unique?: readonly string[];
  readonly eachRow?: RowRule;
  /** Whether a row only remembers its definition, so that a save opens without that. */
  canForget?(read: (field: string) => number): boolean;
  /** Any other rule, checked once the rest hold. It says what is wrong. */
  check?(save: SaveView): string | undefined;
}

export type RulesByTable = ReadonlyMap<string, TableRules>;
