import { type Handle, NONE } from '@fusillade/ecs-core';
import { dropOrphans, type Orphan, takeUpContent } from '@fusillade/skills';
import type { Engine } from '../engine.ts';
import { labelOf } from './nodes.ts';
import { type Save, valueAt } from './read.ts';
import { forEachRow } from './runs.ts';

/** Something in a save that could not carry on under the present content. It is gone, and set nothing off. */
export interface Dropped {
  /** A `skill` was equipped, and a `modifier` held. */
  kind: Orphan['kind'] | 'projectile' | 'skill' | 'modifier' | 'windup';
  /** Where it was defined when the save was made, such as `skills.embers.effects[0]`. */
  key: string;
  /** That of a projectile, zone or beam, or of the actor that had a skill or modifier. */
  handle: Handle | undefined;
}

/** After loading a save that was made under other content. */
export function adaptToContent(engine: Engine, save: Save, ids: Uint32Array): Dropped[] {
  const { fight, projectiles, core } = engine;
  const keysOf = (table: string, field: string) => {
    const keys = new Map<number, string>();
    forEachNode(
      save,
      table,
      field,
      (row, place) => ids[place] === NONE && keys.set(row, labelOf(save.nodes[place - 1])),
    );
    return keys;
  };
  const dropped: Dropped[] = [];
  core.log.wantAll(false);
  forEachNode(save, 'Projectile', 'id', (shot, place) => {
    const node = save.nodes[place - 1];
    if (node.path === projectiles.shots.poolOf(shot).path.type) return;
    dropped.push({ kind: 'projectile', key: labelOf(node), handle: core.entities.Entity.handle[shot] });
    core.store.tables.get(`path:${node.path}`)?.remove(shot);
    fight.payloads.discard(shot);
  });
  const keys = new Map<string, Map<number, string>>();
  for (const { kind, table, field, row, handle } of dropOrphans(fight)) {
    if (!keys.has(table)) keys.set(table, keysOf(table, field));
    dropped.push({ kind, key: keys.get(table)?.get(row) ?? '', handle });
  }
  takeUpContent(fight);
  core.log.wantAll(true);
  return dropped;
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
