import { NONE } from '../limits.ts';
import type { Points } from '../math/vector.ts';
import { type Generations, Handles } from './handles.ts';
import type { RowList } from './row-list.ts';
import { lowestBit, RowSet } from './row-set.ts';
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

  /** Adds columns that are not saved, because they can be worked out again. */
  scratch<C extends Columns>(columns: C): C {
    this.tables.push(new Table(columns, this.rows));
    return columns;
  }

  /** The table that holds a component or some scratch columns. */
  tableOf(columns: Columns): Table {
    return this.tables.find((table) => table.columns === columns) as Table;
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
}

/** The entities, which are made a block at a time. Being live is a bit, and a block that empties can serve any pool. */
export class Entities {
  /** An idle entity's handle is 0. */
  readonly Entity = { handle: floats() };
  readonly Position = points();
  /** Where each entity was a tick ago, for interpolation. */
  readonly PreviousPosition = points();
  /** The tables of those three, which every entity has. */
  readonly tables: readonly [identities: Table, positions: Table, previousPositions: Table];
  readonly handles: Handles;
  /** Rows, live or idle, whose values the owner of their pool knows. They leave the set with their block, and at a restore. */
  readonly known = new RowSet();
  private readonly live = new RowSet();
  private readonly takenBlocks = new RowSet();
  /** By block: the family whose tables have room for it. */
  private readonly families: Family[] = [];
  /** By block: the pool that it serves, or served last, and how many of its entities are live. */
  private readonly holders: (Pool | undefined)[] = [];
  private readonly liveCounts: number[] = [];
  private reservation: { family: Family; blocks: number } | undefined;
  private changed: RowSet | undefined;

  constructor(store: Store, generations: Generations) {
    const identities = store.table('Entity', this.Entity, this.live);
    store.addRules('Entity', { hasHandles: true });
    this.handles = new Handles(generations, identities);
    this.tables = [
      identities,
      store.table('Position', this.Position, this.live),
      store.table('PreviousPosition', this.PreviousPosition, this.live),
    ];
  }

  /** How many blocks have been made, idle ones included. */
  get blockCount(): number {
    return this.families.length;
  }

  familyOfBlock(block: number): Family {
    return this.families[block];
  }

  poolOf(eid: number): Pool {
    return this.holders[eid >> BLOCK_SHIFT] as Pool;
  }

  /** Adds the live entities to `changed`, and from now on each one that is claimed or released. */
  watch(changed: RowSet): void {
    this.changed = changed;
    this.noteAllChanged();
  }

  /** Takes the pool's lowest idle entity. Its columns hold old values: the caller writes every one. */
  claim(pool: Pool): number {
    const block = this.openBlock(pool);
    const eid = this.live.nextFree(firstOf(block));
    this.handles.issue(eid);
    this.live.add(eid);
    this.changed?.add(eid);
    pool.family.rows.add(eid);
    this.countTaken(pool, block, 1);
    return eid;
  }

  /** Fills a list with what so many calls of `claim` would return. */
  claimMany(pool: Pool, count: number, into: RowList): void {
    const { live } = this;
    const rows = into.resize(count);
    for (let taken = 0; taken < count; ) {
      const block = this.openBlock(pool);
      const share = Math.min(count - taken, sizeOf(block) - this.liveCounts[block]);
      for (let base = block * BLOCK_SIZE, end = taken + share; taken < end; base += 32) {
        let idle = ~live.word(base) & (base === 0 ? ~1 : ~0);
        for (; idle !== 0 && taken < end; idle &= idle - 1) rows[taken++] = base + lowestBit(idle);
      }
      this.countTaken(pool, block, share);
    }
    live.addAll(into);
    this.handles.issueAll(into);
    this.changed?.addAll(into);
    pool.family.rows.addAll(into);
  }

  release(pool: Pool, eid: number): void {
    this.handles.retire(eid);
    this.changed?.add(eid);
    pool.family.rows.delete(eid);
    this.countReleased(eid >> BLOCK_SHIFT);
  }

  /** Keeps this many blocks made for a family, besides any that another takes. Its columns get room for `spare` of those. */
  reserve(family: Family, blocks: number, spare = 0): void {
    this.reservation = { family, blocks };
    this.makeRoom(family, blocks + spare);
    this.extend(family, blocks);
  }

  /** Before a restore: every entity is idle, and every block free. */
  forget(): void {
    this.noteAllChanged();
    this.Entity.handle.fill(NONE, 0, this.live.end);
    for (const block of this.takenBlocks) {
      const pool = this.poolOf(block * BLOCK_SIZE);
      pool.blocks.clear();
      pool.openBlocks.clear();
      pool.size = this.liveCounts[block] = 0;
    }
    this.known.clear();
    this.takenBlocks.clear();
    this.holders.fill(undefined);
  }

  /** After a restore: gives each block that has live entities to their pool. */
  regroup(poolOf: (eid: number) => Pool): void {
    const members = new Int32Array(BLOCK_SIZE);
    for (let eid = this.live.next(0); eid >= 0; eid = this.live.next((eid | (BLOCK_SIZE - 1)) + 1)) {
      const block = eid >> BLOCK_SHIFT;
      const pool = poolOf(eid);
      if (block > this.blockCount) this.extend(pool.family, block);
      this.give(block, pool);
      this.liveCounts[block] = this.live.list(block * BLOCK_SIZE, (block + 1) * BLOCK_SIZE, members, 0);
      pool.size += this.liveCounts[block];
      if (this.liveCounts[block] === sizeOf(block)) pool.openBlocks.delete(block);
    }
    this.noteAllChanged();
  }

  private openBlock(pool: Pool): number {
    const open = pool.openBlocks.next(0);
    return open >= 0 ? open : this.give(this.takenBlocks.nextFree(0), pool);
  }

  private countTaken(pool: Pool, block: number, count: number): void {
    pool.size += count;
    this.liveCounts[block] += count;
    if (this.liveCounts[block] === sizeOf(block)) pool.openBlocks.delete(block);
  }

  private countReleased(block: number): void {
    const pool = this.holders[block] as Pool;
    pool.size--;
    if (this.liveCounts[block]-- === sizeOf(block)) pool.openBlocks.add(block);
    if (this.liveCounts[block] === 0) this.takeBack(block, pool);
  }

  private takeBack(block: number, pool: Pool): void {
    pool.openBlocks.delete(block);
    pool.blocks.delete(block);
    this.known.deleteRange(block * BLOCK_SIZE, (block + 1) * BLOCK_SIZE);
    this.takenBlocks.delete(block);
  }

  private noteAllChanged(): void {
    if (this.changed) for (const eid of this.live) this.changed.add(eid);
  }

  private give(block: number, pool: Pool): number {
    if (this.families[block] !== pool.family) this.fit(block, pool.family);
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
    if (blocks > this.blockCount) this.makeRoom(family, blocks);
    while (this.blockCount < blocks) this.fit(this.blockCount, family);
  }

  private makeRoom(family: Family, blocks: number): void {
    for (const table of [...this.tables, ...family.tables]) table.reserve(blocks * BLOCK_SIZE);
  }

  private fit(block: number, family: Family): void {
    this.makeRoom(family, block + 1);
    this.families[block] = family;
    this.holders[block] = undefined;
    this.liveCounts[block] = 0;
  }
}

// There is no entity 0, so the first block is one short.
export const firstOf = (block: number): number => Math.max(1, block * BLOCK_SIZE);
const sizeOf = (block: number) => (block === 0 ? BLOCK_SIZE - 1 : BLOCK_SIZE);
