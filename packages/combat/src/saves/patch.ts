import { NONE } from '@fusillade/ecs-core';
import type { Engine } from '../engine.ts';
import { type Dropped, dropHoldings } from './holdings.ts';
import { labelOf } from './nodes.ts';
import { type Save, valueAt } from './read.ts';
import { forEachRow } from './runs.ts';

type Needs = Pick<Engine, 'core' | 'projectiles' | 'skills' | 'guard'>;

/** After loading a save that was made under other content. */
export function adaptToContent({ core, projectiles, skills, guard }: Needs, save: Save): Dropped[] {
  const keysOf = (table: string, field: string) => {
    const keys = new Map<number, string>();
    forEachNode(save, table, field, (row, place) => keys.set(row, labelOf(save.nodes[place - 1])));
    return keys;
  };
  const dropped: Dropped[] = [];
  core.log.wantAll(false);
  forEachNode(save, 'Projectile', 'id', (shot, place) => {
    const node = save.nodes[place - 1];
    if (node.path === projectiles.shots.poolOf(shot).path.type) return;
    dropped.push({ kind: 'projectile', key: labelOf(node), handle: core.entities.Entity.handle[shot] });
    core.store.tables.get(`path:${node.path}`)?.remove(shot);
    skills.payloads.discard(shot);
  });
  const keys = new Map<string, Map<number, string>>();
  const orphans = dropHoldings(
    core.store,
    skills.declared,
    (node) => node === NONE,
    (_node, row, { table, field }) => {
      if (!keys.has(table)) keys.set(table, keysOf(table, field));
      return keys.get(table)?.get(row) ?? '';
    },
    () => guard.run(skills.hooks.contentChanged),
  );
  core.log.wantAll(true);
  return [...dropped, ...orphans];
}

function forEachNode(
  save: Save,
  table: string,
  field: string,
  visit: (row: number, place: number) => unknown,
): void {
  const saved = save.tables.get(table);
  const column = saved?.columns.get(field);
  if (!saved || !column) return;
  forEachRow(saved.runs, (row, i) => valueAt(column, i) !== NONE && visit(row, valueAt(column, i)));
}
