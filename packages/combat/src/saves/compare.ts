import { NONE, OVERFLOW_COUNTERS } from '@fusillade/ecs-core';
import { PENDING_NUMBERS, PENDING_TEXTS } from './format.ts';
import { labelOf } from './nodes.ts';
import { readSave, type Save, type SavedTable, valueAt } from './read.ts';
import { forEachRow, NO_RUNS } from './runs.ts';

export interface SnapshotDifference {
  /** A component such as `Position`, another table such as `Zone`, or a group of counters such as `Random`. */
  component: string;
  /** The entity, as `getActor` and `getProjectile` give it, or the row of another table. Undefined for a counter. */
  entity: number | undefined;
  /** `exists` if only one of the two has the entity. */
  field: string;
  a: number | string | boolean | undefined;
  b: number | string | boolean | undefined;
}

const EMPTY: SavedTable = { runs: NO_RUNS, columns: new Map() };

/** The first place at which two snapshots hold different states, or undefined if there is none. */
export function compareSnapshots(a: Uint8Array, b: Uint8Array): SnapshotDifference | undefined {
  const [one, other] = [readSave(a), readSave(b)];
  for (const component of union(one.tables.keys(), other.tables.keys())) {
    const isState = component !== PENDING_NUMBERS && component !== PENDING_TEXTS;
    const difference = isState ? compareTables(component, one, other) : undefined;
    if (difference) return difference;
  }
  for (const component of union(one.counters.keys(), other.counters.keys())) {
    if (component === OVERFLOW_COUNTERS) continue;
    const [first = {}, second = {}] = [one.counters.get(component), other.counters.get(component)];
    const field = [...union(Object.keys(first), Object.keys(second))].find(
      (name) => first[name] !== second[name],
    );
    if (field !== undefined)
      return { component, entity: undefined, field, a: first[field], b: second[field] };
  }
  return undefined;
}

const union = <T>(some: Iterable<T>, others: Iterable<T>) => new Set([...some, ...others]);

function compareTables(component: string, one: Save, other: Save): SnapshotDifference | undefined {
  const [first, second] = [one, other].map((save) => openTable(save, component));
  const fields = union(first.fields, second.fields);
  for (let i = 0; i < Math.max(first.rows.length, second.rows.length); i++) {
    const entity = Math.min(first.rows[i] ?? Infinity, second.rows[i] ?? Infinity);
    if (first.rows[i] !== second.rows[i]) {
      return {
        component,
        entity,
        field: 'exists',
        a: first.rows[i] === entity,
        b: second.rows[i] === entity,
      };
    }
    for (const field of fields) {
      const [a, b] = [first.read(field, i), second.read(field, i)];
      if (!Object.is(a, b)) return { component, entity, field, a, b };
    }
  }
  return undefined;
}

function openTable(save: Save, name: string) {
  const { runs, columns } = save.tables.get(name) ?? EMPTY;
  const rows: number[] = [];
  forEachRow(runs, (row) => rows.push(row));
  function read(field: string, index: number): number | string | undefined {
    const column = columns.get(field);
    if (!column) return undefined;
    const value = valueAt(column, index);
    if (column.type === 'node') return value === NONE ? undefined : labelOf(save.nodes[value - 1]);
    return column.type === 'text' ? save.texts[value] : value;
  }
  return { rows, fields: columns.keys(), read };
}
