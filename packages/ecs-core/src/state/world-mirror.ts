import {
  addComponent,
  addComponents,
  addEntity,
  commitRemovals,
  createWorld,
  removeComponent,
  removeComponents,
  type World,
} from 'bitecs';
import { FusilladeError } from '../errors.ts';
import { NONE } from '../limits.ts';
import { BLOCK_SIZE, type Entities, type Family, firstOf } from './entities.ts';
import { grown, RowSet } from './row-set.ts';
import type { Table } from './table.ts';

/** The bitECS tag of the actors, shots and pickups that exist. Idle entities keep their other components. */
export const Live = {};

/**
 * The entities as a bitECS world. Adding an entity or toggling a tag there costs far more than a shot
 * does, so the engine keeps its own bits, and this follows them only for a game that asks.
 */
export class WorldMirror {
  readonly world: World = createWorld();
  private readonly changed = new RowSet();
  /** By entity: the handle that it had when it was tagged `Live`, or NONE. */
  private handles = new Float64Array(0);
  /** By block: the family whose components its bitECS entities carry. */
  private readonly families: Family[] = [];
  private readonly entities: Entities;

  constructor(entities: Entities) {
    this.entities = entities;
    entities.watch(this.changed);
  }

  /**
   * Brings the world up to date. bitECS calls its observers from here, and tells them again of a removal that it has not
   * committed if the entity changes. A commit reorders the results of queries, so it waits for a step or a restore, when no loop holds one.
   */
  update(mayCommit: boolean): void {
    const { changed, entities, families, world } = this;
    while (families.length < entities.blockCount) this.addBlock(entities.familyOfBlock(families.length));
    for (let eid = changed.next(0); eid >= 0; eid = changed.next(eid + 1)) {
      const handle = this.handles[eid];
      if (handle === NONE) continue;
      // After a restore, the same handle may be that of another kind of thing.
      const block = Math.floor(eid / BLOCK_SIZE);
      if (handle === entities.Entity.handle[eid] && families[block] === entities.familyOfBlock(block))
        continue;
      this.handles[eid] = NONE;
      removeComponent(world, eid, Live);
    }
    if (mayCommit) commitRemovals(world);
    for (let eid = changed.next(0); eid >= 0; eid = changed.next(eid + 1)) {
      changed.delete(eid);
      const handle = entities.Entity.handle[eid];
      if (handle === this.handles[eid]) continue;
      this.refit(Math.floor(eid / BLOCK_SIZE));
      this.handles[eid] = handle;
      addComponent(world, eid, Live);
    }
  }

  private addBlock(family: Family): void {
    const block = this.families.length;
    const end = (block + 1) * BLOCK_SIZE;
    const components = columnsOf([...this.entities.tables, ...family.components]);
    if (end > this.handles.length) this.handles = grown(this.handles, end);
    for (let eid = firstOf(block); eid < end; eid++) addComponents(this.world, this.create(eid), components);
    this.families.push(family);
  }

  /** A block that has emptied may have gone from shots to actors, or back. */
  private refit(block: number): void {
    const family = this.entities.familyOfBlock(block);
    if (this.families[block] === family) return;
    const [shed, gained] = [columnsOf(this.families[block].components), columnsOf(family.components)];
    this.families[block] = family;
    for (let eid = firstOf(block); eid < (block + 1) * BLOCK_SIZE; eid++) {
      removeComponents(this.world, eid, ...shed);
      addComponents(this.world, eid, gained);
    }
  }

  private create(eid: number): number {
    const created = addEntity(this.world);
    if (created === eid) return eid;
    throw new FusilladeError(
      'invalid_state',
      "Something else has added or removed entities in combat.world. Keep the game's entities in a world of its own.",
      { given: created, expected: `entity ${eid}` },
    );
  }
}

const columnsOf = (tables: readonly Table[]) => tables.map((table) => table.columns);
