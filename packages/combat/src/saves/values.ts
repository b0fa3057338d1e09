import { ANY_NUMBER, NONE, type NodeRange, type Store, type ValueRange } from '@fusillade/ecs-core';
import type { Compiled } from '../content/content.ts';
import { labelOf } from './nodes.ts';
import { malformed, type Save } from './read.ts';
import type { OpenTable } from './saved-rows.ts';

/** Refuses a save with a value outside the range that its column or counter declares. `ids` is each saved node's id. */
export function checkValues(
  store: Store,
  content: Compiled,
  save: Save,
  ids: Uint32Array,
  open: OpenTable,
): void {
  function checkNodes(name: string, places: Iterable<number>, allows: NodeRange): void {
    for (const place of new Set(places)) {
      // What the content no longer has is dropped or refused elsewhere.
      if (place === NONE ? allows(undefined) : ids[place] === NONE || allows(content.nodes[ids[place]]))
        continue;
      malformed(`${name} cannot be ${place === NONE ? 'empty' : labelOf(save.nodes[place - 1])}`);
    }
  }

  for (const [name, counters] of save.counters) {
    for (const [field, value] of Object.entries(counters))
      checkNumbers(`${name}.${field}`, [value], store.ranges.get(name)?.[field] as ValueRange | undefined);
  }
  for (const name of store.tables.keys()) {
    if (open(name).rows.size === 0) continue;
    for (const [field, range] of Object.entries(store.ranges.get(name) ?? {})) {
      // A column that the save lacks is loaded as zeros.
      const values = save.tables.get(name)?.columns.get(field)?.values ?? [0];
      if (typeof range === 'function') checkNodes(`${name}.${field}`, values, range);
      else if (range !== 'unchecked') checkNumbers(`${name}.${field}`, values, range);
    }
  }
}

/** Refuses a save with a row that breaks its table's rule. */
export function checkRules(store: Store, tickRate: number, save: Save, open: OpenTable): void {
  const now = (save.counters.get('Clock')?.tick ?? 0) / tickRate;
  for (const [name, { eachRow: rule }] of store.rules) {
    if (!rule) continue;
    const table = open(name);
    const fields = Object.keys(store.tables.get(name)?.columns ?? {});
    const columns = Object.fromEntries(fields.map((field) => [field, table.column(field)]));
    if (!table.every((row) => rule.holds(columns, row, now))) malformed(`a row of ${name} ${rule.fault}`);
  }
}

function checkNumbers(name: string, values: ArrayLike<number>, { min, max }: ValueRange = ANY_NUMBER): void {
  for (let i = 0; i < values.length; i++) {
    if (!(values[i] >= min && values[i] <= max))
      malformed(`${name} is ${values[i]}, outside its range of ${min} to ${max}`);
  }
}
