import { BLOCK_SIZE, MAX_ROWS, NONE, type Section } from '@fusillade/ecs-core';
import { MOST_CELLS } from '../api/grid-input.ts';
import type { Engine } from '../engine.ts';
import type { RunsBySet } from './check.ts';
import { checkLinks } from './links.ts';
import { malformed, type Save } from './read.ts';
import { endOf, NO_RUNS } from './runs.ts';
import { type OpenTable, SavedRows } from './saved-rows.ts';
import { checkRules, checkValues } from './values.ts';

/** Columns that name a whole definition, and its section. */
const DEFINITIONS: readonly (readonly [table: string, field: string, Section])[] = [
  ['Projectile', 'id', 'projectile'],
  ['Modifier', 'node', 'modifier'],
  ['WaitingModifier', 'node', 'modifier'],
  ['SheetChange', 'modifier', 'modifier'],
  ['SkillSlot', 'node', 'skill'],
];

/** Tables whose rows are some of another's. */
const SUBSETS = {
  Projectile: ['Tally', 'Bounce', 'Box', 'Homing', 'Rest', 'OrbRecord'],
  Body: ['Collector', 'Push'],
};

/**
 * Refuses a save whose checksum is right, but which could not be loaded or stepped. It checks how the tables
 * fit together and that values are in range, and not whether a fight could have led to them.
 */
export function checkSound(engine: Engine, save: Save, runsBySet: RunsBySet, ids: Uint32Array): void {
  const { store } = engine.core;
  const opened = new Map<string, SavedRows>();
  for (const [name, { rows }] of store.tables)
    opened.set(name, new SavedRows(name, runsBySet.get(rows) ?? NO_RUNS, save.tables.get(name)));
  const open = (name: string) => opened.get(name) as SavedRows;

  checkHandles(open);
  checkEntities(open);
  checkDefinitions(save, open);
  checkSizes(save, open);
  checkLinks(save, open);
  checkValues(engine, save, ids, open);
  checkRules(engine, save, open);
}

function checkHandles(open: OpenTable): void {
  for (const name of ['Entity', 'Wall', 'Liquid', 'Zone', 'Beam']) {
    const handles = open(name).column('handle');
    if (!open(name).every((row) => handles[row] % MAX_ROWS === row)) malformed(`${name} has a wrong handle`);
  }
}

function checkEntities(open: OpenTable): void {
  const [entities, bodies, shots] = [open('Entity'), open('Body'), open('Projectile')];
  const ids = shots.column('id');
  /** By block: the ProjectileID that it holds, or NONE for actors. */
  const pools: number[] = [];
  const isInItsPool = (entity: number) => {
    const pool = shots.rows.has(entity) ? ids[entity] : NONE;
    const block = Math.floor(entity / BLOCK_SIZE);
    pools[block] ??= pool;
    return pools[block] === pool && bodies.rows.has(entity) !== shots.rows.has(entity);
  };
  if (entities.rows.size !== bodies.rows.size + shots.rows.size || !entities.every(isInItsPool))
    malformed('its entities do not add up');

  for (const [whole, parts] of Object.entries(SUBSETS)) {
    const { rows } = open(whole);
    for (const name of parts)
      if (!open(name).every((row) => rows.has(row))) malformed(`${name} has the wrong rows`);
  }
}

function checkDefinitions({ nodes }: Save, open: OpenTable): void {
  for (const [name, field, section] of DEFINITIONS) {
    const places = open(name).column(field);
    const isRight = (row: number) => {
      const node = nodes[places[row] - 1];
      return node?.section === section && !node.part;
    };
    if (!open(name).every(isRight)) malformed(`${name}.${field} is not a ${section}`);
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
