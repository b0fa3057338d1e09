import { addComponents, addEntity, createWorld, removeComponents, type World } from 'bitecs';
import { FusilladeError } from '../errors.ts';
import { NONE } from '../limits.ts';
import type { Points } from '../math/vector.ts';
import { type Generations, Handles } from './handles.ts';
import { RowSet } from './row-set.ts';
import type { Store } from './store.ts';
import { type Columns, floats, Table } from './table.ts';

const BLOCK_SHIFT = 8;
export const BLOCK_SIZE = 1 << BLOCK_SHIFT;

const points = (): Points => ({ x: floats(), y: floats(), z: floats() });

/** Entities with the same components: actors, or projectiles. */
export class Family {
  /** Its live entities. */
  readonly rows = new RowSet();
  readonly components: Table[] = [];
  /** The components, and the scratch columns. */
  readonly tables: Table[] = [];
  private readonly store: Store;

  constructor(store: Store) {
    this.store = store;
  }

  /** Adds a saved component. Every one is added before the first entity. */
  component<C extends Columns>(name: string, columns: C): C {
    const table = this.store.table(name, columns, this.rows);
    this.components.push(table);
    this.tables.push(table);
    return columns;
  }

  /** Adds columns whose values mean nothing between ticks. */
  scratch<C extends Columns>(columns: C): C {
    this.tables.push(new Table(columns, this.rows));
    return columns;
  }
}

/** Entities of one family that are kept together: the actors, or the shots of one ProjectileID. */
export class Pool {
  readonly family: Family;
  readonly blocks = new RowSet();
  /** Those of its blocks that have an idle slot. */
  readonly openBlocks = new RowSet();
  size = 0;

  constructor(family: Family) {
    this.family = family;
  }

  /** It has been given entities whose columns another pool, or another fight, last wrote. */
  moveIn(_first: number, _end: number): void {}
}

/**
 * The bitECS world. Adding or removing a bitECS entity is slow and makes garbage, so entities are
 * made once, a block at a time, and being live is a bit. A block that empties can serve any pool.
 */
export class Entities {
  readonly world: World = createWorld();
  /** An idle entity's handle is 0. */
  readonly Entity = { handle: floats() };
  readonly Position = points();
  /** Where each entity was a tick ago, for interpolation. */
  readonly PreviousPosition = points();
  readonly handles: Handles;
  private readonly live = new RowSet();
  private readonly shared: Table[];
  private readonly takenBlocks = new RowSet();
  /** By block: the family whose components its bitECS entities carry. */
  private readonly fittedFor: Family[] = [];
  /** By block: the pool that it serves, or served last, and how many of its entities are live. */
  private readonly holders: (Pool | undefined)[] = [];
  private readonly liveCounts: number[] = [];
  /** By block: its stretch of previous x, x, previous y, y, previous z and z. They last until `viewed` is outgrown. */
  private views: (Float64Array[] | undefined)[] = [];
  private reservation: { family: Family; blocks: number } | undefined;
  private viewed = this.Position.x;

  constructor(store: Store, generations: Generations) {
    const identities = store.table('Entity', this.Entity, this.live);
    this.handles = new Handles(generations, identities);
    this.shared = [
      identities,
      store.table('Position', this.Position, this.live),
      store.table('PreviousPosition', this.PreviousPosition, this.live),
    ];
  }

  /** Takes the pool's lowest idle entity. Its columns hold old values: the caller writes every one. */
  claim(pool: Pool): number {
    const open = pool.openBlocks.next(0);
    const block = open >= 0 ? open : this.give(this.takenBlocks.nextFree(0), pool);
    const eid = this.live.nextFree(firstOf(block));
    this.handles.issue(eid);
    this.live.add(eid);
    pool.family.rows.add(eid);
    pool.size++;
    if (++this.liveCounts[block] === sizeOf(block)) pool.openBlocks.delete(block);
    return eid;
  }

  release(pool: Pool, eid: number): void {
    const block = eid >> BLOCK_SHIFT;
    this.handles.retire(eid);
    pool.family.rows.delete(eid);
    pool.size--;
    pool.openBlocks.add(block);
    if (--this.liveCounts[block] > 0) return;
    pool.openBlocks.delete(block);
    pool.blocks.delete(block);
    this.takenBlocks.delete(block);
  }

  /** Copies a whole block's positions to `PreviousPosition`, which is much faster than picking out the live ones. */
  rememberPositions(block: number, withHeights: boolean): void {
    if (this.viewed !== this.Position.x) this.views = [];
    const views = this.views[block] ?? this.makeViews(block);
    views[0].set(views[1]);
    views[2].set(views[3]);
    if (withHeights) views[4].set(views[5]);
  }

  poolOf(eid: number): Pool {
    return this.holders[eid >> BLOCK_SHIFT] as Pool;
  }

  /** Keeps this many blocks made for a family, besides any that another takes. No outcome changes. */
  reserve(family: Family, blocks: number): void {
    this.reservation = { family, blocks };
    this.extend(family, blocks);
  }

  /** Before a restore: every entity is idle, and every block free. */
  forget(): void {
    this.Entity.handle.fill(NONE, 0, this.live.end);
    for (const block of this.takenBlocks) {
      const pool = this.poolOf(block * BLOCK_SIZE);
      pool.blocks.clear();
      pool.openBlocks.clear();
      pool.size = this.liveCounts[block] = 0;
    }
    this.takenBlocks.clear();
    this.holders.fill(undefined);
  }

  /** After a restore: gives each block that has live entities to their pool. */
  regroup(poolOf: (eid: number) => Pool): void {
    const members = new Int32Array(BLOCK_SIZE);
    for (let eid = this.live.next(0); eid >= 0; eid = this.live.next((eid | (BLOCK_SIZE - 1)) + 1)) {
      const block = eid >> BLOCK_SHIFT;
      const pool = poolOf(eid);
      if (block > this.fittedFor.length) this.extend(pool.family, block);
      this.give(block, pool);
      this.liveCounts[block] = this.live.list(block * BLOCK_SIZE, (block + 1) * BLOCK_SIZE, members, 0);
      pool.size += this.liveCounts[block];
      if (this.liveCounts[block] === sizeOf(block)) pool.openBlocks.delete(block);
    }
  }

  private give(block: number, pool: Pool): number {
    if (this.fittedFor[block] !== pool.family) this.fit(block, pool.family);
    if (this.holders[block] !== pool) pool.moveIn(block * BLOCK_SIZE, (block + 1) * BLOCK_SIZE);
    this.holders[block] = pool;
    this.takenBlocks.add(block);
    pool.blocks.add(block);
    pool.openBlocks.add(block);
    const { reservation } = this;
    if (reservation && reservation.family !== pool.family)
      this.extend(reservation.family, reservation.blocks + pool.blocks.size);
    return block;
  }

  /** Makes idle blocks until there are this many in all. */
  private extend(family: Family, blocks: number): void {
    if (blocks > this.fittedFor.length) this.makeRoom(family, blocks);
    while (this.fittedFor.length < blocks) this.fit(this.fittedFor.length, family);
  }

  private makeViews(block: number): Float64Array[] {
    const columns = (['x', 'y', 'z'] as const).flatMap((axis) => [
      this.PreviousPosition[axis],
      this.Position[axis],
    ]);
    const views = columns.map((column) => column.subarray(block * BLOCK_SIZE, (block + 1) * BLOCK_SIZE));
    while (this.views.length < block) this.views.push(undefined);
    this.views[block] = views;
    this.viewed = this.Position.x;
    return views;
  }

  private makeRoom(family: Family, blocks: number): void {
    for (const table of [...this.shared, ...family.tables]) table.reserve(blocks * BLOCK_SIZE);
  }

  private fit(block: number, family: Family): void {
    this.makeRoom(family, block + 1);
    const previous: Family | undefined = this.fittedFor[block];
    const componentsOf = (tables: Table[]) => tables.map((table) => table.columns);
    const shed = componentsOf(previous?.components ?? []);
    const gained = componentsOf(previous ? family.components : [...this.shared, ...family.components]);
    for (let eid = firstOf(block); eid < (block + 1) * BLOCK_SIZE; eid++) {
      if (previous) removeComponents(this.world, eid, ...shed);
      else this.create(eid);
      addComponents(this.world, eid, gained);
    }
    this.fittedFor[block] = family;
    this.holders[block] = undefined;
    this.liveCounts[block] = 0;
  }

  private create(eid: number): void {
    const created = addEntity(this.world);
    if (created === eid) return;
    throw new FusilladeError(
      'invalid_state',
      "Something else has added or removed entities in combat.world. Keep the game's entities in a world of its own.",
      { given: created, expected: `entity ${eid}` },
    );
  }
}

// bitECS has no entity 0, so the first block is one short.
const firstOf = (block: number) => Math.max(1, block * BLOCK_SIZE);
const sizeOf = (block: number) => (block === 0 ? BLOCK_SIZE - 1 : BLOCK_SIZE);
