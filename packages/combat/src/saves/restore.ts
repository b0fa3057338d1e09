import {
  type Column,
  NONE,
  type PendingEvents,
  type Pool,
  type Store,
  type Table,
} from '@fusillade/ecs-core';
import type { Shots } from '@fusillade/projectiles';
import type { Engine } from '../engine.ts';
import { checkFits } from './check.ts';
import { PENDING_NUMBERS, PENDING_TEXTS, typeOf, widthOf } from './format.ts';
import type { Dropped } from './holdings.ts';
import { matchNodes } from './nodes.ts';
import { adaptToContent } from './patch.ts';
import { malformed, readSave, type Save, type SavedColumn, type SavedTable, valueAt } from './read.ts';
import { countRows, endOf, forEachRow, NO_RUNS, sameWords, unpack, wordsOf } from './runs.ts';
import { checkSound } from './soundness.ts';

type Needs = Pick<Engine, 'content' | 'core' | 'projectiles' | 'skills' | 'guard'>;

/**
 * Everything is checked first, so a save that is refused leaves the fight as it was.
 * @param isOwn This fight wrote the bytes, so their checksum is proof enough that they are sound.
 */
export function restoreSave(parts: Needs, bytes: Uint8Array | ArrayBuffer, isOwn: boolean): Dropped[] {
  const { content } = parts;
  const { store, clock, entities, log } = parts.core;
  const { shots } = parts.projectiles;
  const save = readSave(bytes);
  const ids = matchNodes(save.nodes, content);
  store.openPages(save.tables.keys());
  const into = { store, content, tickRate: clock.tickRate, maxProjectiles: shots.limit };
  const runsBySet = checkFits(into, save, ids);
  if (!isOwn) checkSound(into, save, runsBySet, ids);
  const pending = readPending(save);
  if (!log.accepts(pending)) malformed('its pending events cannot be read');

  const changed = store.watched.filter((name) => differs(store, save, name));
  log.replacePending(pending);
  entities.forget();
  loadCounters(store, save);
  for (const rows of new Set(Array.from(store.tables.values(), (table) => table.rows)))
    rows.setRuns(runsBySet.get(rows) ?? NO_RUNS);
  for (const [name, table] of store.tables)
    loadTable(table, runsBySet.get(table.rows) ?? NO_RUNS, save.tables.get(name), save, ids);
  const families = [...store.rules].flatMap(([name, { family }]) =>
    family ? { ...family, table: store.tables.get(name) } : [],
  );
  entities.regroup((eid) => families.find(({ table }) => table?.rows.has(eid))?.poolOf(eid) as Pool);
  addPathState(shots, save);
  store.restored(changed);

  const isUnedited = save.content === content.print && !ids.includes(NONE, 1);
  return isUnedited ? [] : adaptToContent(parts, save);
}

function loadCounters(store: Store, save: Save): void {
  for (const [name, group] of store.counterGroups)
    Object.assign(group, store.initialCounters.get(name), save.counters.get(name));
}

function loadTable(
  table: Table,
  runs: Int32Array,
  saved: SavedTable | undefined,
  save: Save,
  ids: Uint32Array,
): void {
  if (runs.length === 0) return;
  table.reserve(endOf(runs));
  for (const [field, column] of Object.entries(table.columns)) {
    const source = saved?.columns.get(field);
    const resolve = (place: number) =>
      Array.isArray(column) ? save.texts[place] : column instanceof Uint32Array ? ids[place] : place;
    // Row 0 is never used, and holds the default for a column that the save was written without.
    if (!source || source.isConstant) fill(column, runs, source ? resolve(source.values[0]) : column[0]);
    else if (column instanceof Float64Array || column instanceof Int32Array) {
      unpack(wordsOf(source.values), widthOf(source.type), runs, wordsOf(column));
    } else {
      forEachRow(runs, (row, i) => {
        column[row] = resolve(source.values[i]) as never;
      });
    }
  }
}

/** A path that kept no state when the save was made has no table in it, and its shots now need rows. */
function addPathState(shots: Shots, save: Save): void {
  for (const pool of shots.pools) {
    if (!pool.state || pool.size === 0 || save.tables.has(`path:${pool.path.type}`)) continue;
    for (const shot of shots.family.rows) if (shots.poolOf(shot) === pool) pool.state.put(shot);
  }
}

function fill(column: Column, runs: Int32Array, value: string | number): void {
  for (let i = 0; i < runs.length; i += 2) column.fill(value as never, runs[i], runs[i] + runs[i + 1]);
}

/** For the level's tables, whose indexes are too dear to build again at every rollback. They hold only numbers. */
function differs(store: Store, save: Save, name: string): boolean {
  const table = store.tables.get(name);
  if (!table) {
    const saved = save.counters.get(name);
    return Object.entries(store.counterGroups.get(name) ?? {}).some(
      ([field, value]) => saved?.[field] !== value,
    );
  }
  const { runs, columns } = save.tables.get(name) ?? { runs: NO_RUNS, columns: undefined };
  if (!sameWords(runs, table.rows.toRuns())) return true;
  return (
    runs.length > 0 &&
    Object.entries(table.columns).some(([field, column]) => columnDiffers(column, runs, columns?.get(field)))
  );
}

function columnDiffers(column: Column, runs: Int32Array, saved: SavedColumn | undefined): boolean {
  if (saved?.type !== typeOf(column)) return true;
  for (let i = 0, index = 0; i < runs.length; i += 2) {
    for (let row = runs[i]; row < runs[i] + runs[i + 1]; row++)
      if (column[row] !== valueAt(saved, index++)) return true;
  }
  return false;
}

function readPending(save: Save): PendingEvents {
  const valuesOf = (name: string) => {
    const table = save.tables.get(name);
    const column = table?.columns.get('value');
    if (!table || !column) return NO_RUNS;
    return column.isConstant ? new Float64Array(countRows(table.runs)).fill(column.values[0]) : column.values;
  };
  const texts = Array.from(valuesOf(PENDING_TEXTS), (place) => save.texts[place] ?? '');
  return { names: save.events, numbers: Float64Array.from(valuesOf(PENDING_NUMBERS)), texts };
}
