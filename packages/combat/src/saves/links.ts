import { NONE, type SaveView, type Store } from '@fusillade/ecs-core';
import { malformed, type Save } from './read.ts';
import type { OpenTable, SavedRows } from './saved-rows.ts';

interface Link {
  table: string;
  field: string;
  target: string;
  isOptional: boolean;
}

/** Refuses a save whose rows point at nothing, or round in a circle. */
export function checkLinks(store: Store, save: Save, open: OpenTable): void {
  const { rules } = store;
  const view: SaveView = { table: open, counter: (group, field) => save.counters.get(group)?.[field] ?? 0 };
  const links = [...rules].flatMap(([table, { links = {}, optionalLinks = {} }]) =>
    Object.entries({ ...links, ...optionalLinks }).map(
      ([field, target]): Link => ({ table, field, target, isOptional: field in optionalLinks }),
    ),
  );
  for (const link of links) checkLink(link, open);
  for (const [name, { columns }] of store.tables) {
    if ('references' in columns) checkReferences(name, links, open);
    // The two tables of an `ActorRecords`.
    if (store.tables.has(`${name}List`))
      checkLists(open(`${name}List`).column('first'), open(name), 'next', 'actor');
  }
  for (const [name, { lists, unique }] of rules) {
    if (lists) checkLists(lists.firsts(view), open(name), lists.next, lists.owner);
    if (unique && hasTwins(open(name), unique)) malformed(`${name} has the same row twice`);
  }
  for (const { check } of rules.values()) {
    const fault = check?.(view);
    if (fault) malformed(fault);
  }
}

function checkLink({ table, field, target, isOptional }: Link, open: OpenTable): void {
  const values = open(table).column(field);
  const { rows } = open(target);
  const isSound = (row: number) =>
    values[row] > 0 ? rows.has(values[row]) : values[row] === NONE && isOptional;
  if (!open(table).every(isSound)) malformed(`${table}.${field} points at nothing`);
}

function hasTwins(table: SavedRows, fields: readonly string[]): boolean {
  const columns = fields.map((field) => table.column(field));
  const seen = new Set<string>();
  return !table.every((row) => seen.size < seen.add(columns.map((column) => column[row]).join()).size);
}

/** A row is freed when `references` reaches 0, so that must count every link to it. */
function checkReferences(target: string, links: readonly Link[], open: OpenTable): void {
  const spare = open(target).column('references');
  for (const { table, field } of links.filter((link) => link.target === target)) {
    for (const row of open(table).column(field)) spare[row]--;
  }
  if (!open(target).every((row) => spare[row] >= 0)) malformed(`${target}.references is too low`);
}

/** Every item must be on exactly one list. `firsts` is by the list's owner, whom an item may name in `ownerField`. */
function checkLists(firsts: Float64Array, items: SavedRows, nextField: string, ownerField?: string): void {
  const next = items.column(nextField);
  const owners = ownerField === undefined ? undefined : items.column(ownerField);
  const isListed = new Uint8Array(next.length);
  const refuse = () => malformed(`the lists of ${items.name} are broken`);
  for (let owner = 0; owner < firsts.length; owner++) {
    for (let row = firsts[owner]; row !== NONE; row = next[row]) {
      if (!items.rows.has(row) || isListed[row] !== 0 || (owners && owners[row] !== owner)) refuse();
      isListed[row] = 1;
    }
  }
  if (!items.every((row) => isListed[row] === 1)) refuse();
}
