import { BLOCK_SIZE, MAX_ROWS, NONE, type RulesByTable } from '@fusillade/ecs-core';
import { MOST_CELLS } from '../api/grid-input.ts';
import type { Destination, RunsBySet } from './check.ts';
import { checkLinks } from './links.ts';
import { malformed, type Save } from './read.ts';
import { endOf, NO_RUNS } from './runs.ts';
import { type OpenTable, SavedRows } from './saved-rows.ts';
import { checkRules, checkValues } from './values.ts';

/**
 * Refuses a save whose checksum is right, but which could not be loaded or stepped. It checks how the tables
 * fit together and that values are in range, and not whether a fight could have led to them.
 */
export function checkSound(into: Destination, save: Save, runsBySet: RunsBySet, ids: Uint32Array): void {
  const { store, content, tickRate } = into;
  const opened = new Map<string, SavedRows>();
  for (const [name, { rows }] of store.tables)
    opened.set(name, new SavedRows(name, runsBySet.get(rows) ?? NO_RUNS, save.tables.get(name)));
  const open = (name: string) => opened.get(name) as SavedRows;

  const { rules } = store;
  checkHandles(rules, open);
  checkEntities(rules, open);
  checkSubsets(rules, open);
  checkDefinitions(rules, save, open);
  checkSizes(save, open);
  checkLinks(store, save, open);
  checkValues(store, content, save, ids, open);
  checkRules(store, tickRate, save, open);
}

function checkHandles(rules: RulesByTable, open: OpenTable): void {
  for (const [name, { hasHandles }] of rules) {
    if (!hasHandles) continue;
    const handles = open(name).column('handle');
    if (!open(name).every((row) => handles[row] % MAX_ROWS === row)) malformed(`${name} has a wrong handle`);
  }
}

/** Each entity is of one family, and each block serves one pool. */
function checkEntities(rules: RulesByTable, open: OpenTable): void {
  const entities = open('Entity');
  const families = [...rules].flatMap(([name, { family }]) => (family ? { name, ...family } : []));
  const blocks: { name: string; pool: number }[] = [];
  const fits = ({ name, pooledBy }: (typeof families)[number]) => {
    const pools = pooledBy ? open(name).column(pooledBy) : undefined;
    return open(name).every((entity) => {
      const block = Math.floor(entity / BLOCK_SIZE);
      const pool = pools?.[entity] ?? NONE;
      blocks[block] ??= { name, pool };
      return entities.rows.has(entity) && blocks[block].name === name && blocks[block].pool === pool;
    });
  };
  const size = families.reduce((sum, { name }) => sum + open(name).rows.size, 0);
  if (size !== entities.rows.size || !families.every(fits)) malformed('its entities do not add up');
}

function checkSubsets(rules: RulesByTable, open: OpenTable): void {
  for (const [name, { subsetOf }] of rules) {
    if (subsetOf && !open(name).every((row) => open(subsetOf).rows.has(row)))
      malformed(`${name} has the wrong rows`);
  }
}

function checkDefinitions(rules: RulesByTable, { nodes }: Save, open: OpenTable): void {
  for (const [name, { definitions = {} }] of rules) {
    for (const [field, section] of Object.entries(definitions)) {
      const places = open(name).column(field);
      const isRight = (row: number) => {
        const node = nodes[places[row] - 1];
        return node?.section === section && !node.part;
      };
      if (!open(name).every(isRight)) malformed(`${name}.${field} is not a ${section}`);
    }
  }
}

function checkSizes({ counters }: Save, open: OpenTable): void {
  const isCount = (value: number) => Number.isSafeInteger(value) && value >= 0;
  const cellsOf = (name: string) => {
    const { columns, rows } = counters.get(name) ?? {};
    const isGrid = isCount(columns) && isCount(rows) && Math.max(columns, rows, columns * rows) <= MOST_CELLS;
    return isGrid ? columns * rows : malformed(`${name} has an impossible size`);
  };
  const fills = ({ rows }: SavedRows, count: number) => rows.size === count && rows.end <= count + 1;

  if (!isCount(counters.get('Clock')?.tick ?? 0)) malformed('its tick is not a count');
  if (!fills(open('Ground'), cellsOf('Terrain'))) malformed('Ground has the wrong rows');
  if (endOf(open('SolidTile').runs) > cellsOf('Tiles') + 1) malformed('SolidTile has the wrong rows');

  const teams = open('Team');
  if (!fills(teams, new Set(teams.column('name').subarray(1)).size)) malformed('Team has the wrong rows');
}
