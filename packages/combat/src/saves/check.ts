import { NONE, type RowSet, type Store } from '@fusillade/ecs-core';
import type { Compiled } from '../content/content.ts';
import { LARGEST_FIGHT, PENDING_NUMBERS, PENDING_TEXTS, refuseSave, typeOf, widthOf } from './format.ts';
import { labelOf } from './nodes.ts';
import { malformed, type Save, type SavedTable, valueAt } from './read.ts';
import { countRows, endOf, NO_RUNS, sameWords } from './runs.ts';

/** The rows that a save gives each of the fight's sets. A set that it leaves out is empty. */
export type RunsBySet = ReadonlyMap<RowSet, Int32Array>;

/** The fight that a save is to be loaded into. */
export interface Destination {
  store: Store;
  content: Compiled;
  tickRate: number;
  maxProjectiles: number;
}

/** Tables whose names and columns come from the content. What it no longer has is left behind. */
const isFromContent = (table: string) => /^(path:|effect:|move:|SheetValue$)/.test(table);

/** Refuses a save that this fight cannot take. `ids` is each saved node's id in the fight's content. */
export function checkFits(into: Destination, save: Save, ids: Uint32Array): RunsBySet {
  const { store, tickRate, maxProjectiles } = into;
  if (save.tickRate !== tickRate) {
    const reason = `it was made at ${save.tickRate} ticks a second, and this combat runs at ${tickRate}.`;
    refuseSave(reason, save.tickRate, `a tickRate of ${tickRate}`);
  }
  const runsBySet = checkLayout(store, save);
  checkRoom(store, runsBySet);
  const shots = sizeOf(save.tables.get('Projectile'));
  if (shots > maxProjectiles) {
    refuseSave(
      `it has ${shots} projectiles, and maxProjectiles is ${maxProjectiles}.`,
      shots,
      `at most ${maxProjectiles} projectiles`,
    );
  }
  const missing = missingDefinitions(into, save, ids);
  if (missing.length > 0) {
    refuseSave(
      `it needs ${missing.join(', ')}, which the content lacks.`,
      missing,
      'content with every definition that is in use',
    );
  }
  return runsBySet;
}

const sizeOf = (table: SavedTable | undefined) => (table ? countRows(table.runs) : 0);

function checkLayout(store: Store, save: Save): RunsBySet {
  const unknown = (name: string) =>
    refuseSave(
      `it is from a newer Fusillade: this release has no ${name}.`,
      name,
      'a save from this release or an earlier one',
    );
  for (const [name, group] of save.counters) {
    for (const field of Object.keys(group))
      if (!Object.hasOwn(store.counterGroups.get(name) ?? {}, field)) unknown(`${name}.${field}`);
  }
  const runsBySet = new Map<RowSet, Int32Array>();
  for (const [name, { runs, columns }] of save.tables) {
    const table = store.tables.get(name);
    if (!table) {
      if (!isFromContent(name) && name !== PENDING_NUMBERS && name !== PENDING_TEXTS) unknown(name);
      continue;
    }
    if (runs[0] === NONE || !sameWords(runs, runsBySet.get(table.rows) ?? runs))
      malformed(`${name} has the wrong rows`);
    runsBySet.set(table.rows, runs);
    for (const [field, { type }] of columns) {
      if (Object.hasOwn(table.columns, field)) {
        if (typeOf(table.columns[field]) !== type) malformed(`${name}.${field} has the wrong type`);
      } else if (!isFromContent(name)) unknown(`${name}.${field}`);
    }
  }
  return runsBySet;
}

/** A constant column takes a few bytes in a save, however many rows it will fill. */
function checkRoom(store: Store, runsBySet: RunsBySet): void {
  let bytes = 0;
  for (const { rows, columns } of store.tables.values()) {
    const end = endOf(runsBySet.get(rows) ?? NO_RUNS);
    for (const column of Object.values(columns)) bytes += 4 * widthOf(typeOf(column)) * end;
  }
  if (bytes > LARGEST_FIGHT)
    refuseSave(
      `it is too large: it needs ${bytes} bytes of memory.`,
      bytes,
      `at most ${LARGEST_FIGHT} bytes`,
    );
}

/** A skill that is only remembered, for its cooldown or its stats, is not needed. */
function missingDefinitions({ store, content }: Destination, save: Save, ids: Uint32Array): string[] {
  const isMissing = (place: number) => place !== NONE && ids[place] === NONE && !save.nodes[place - 1].part;
  if (save.content === content.print && !ids.some((_, place) => isMissing(place))) return [];
  const missing = new Set<string>();
  for (const [name, table] of save.tables) {
    const readerOf = (i: number) => (field: string) => {
      const column = table.columns.get(field);
      return column ? valueAt(column, i) : 0;
    };
    for (const column of table.columns.values()) {
      for (let i = column.type === 'node' ? sizeOf(table) - 1 : -1; i >= 0; i--) {
        const place = valueAt(column, i);
        if (isMissing(place) && !store.rules.get(name)?.canForget?.(readerOf(i)))
          missing.add(labelOf(save.nodes[place - 1]));
      }
    }
  }
  return [...missing];
}
