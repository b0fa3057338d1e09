import { NONE } from '../limits.ts';
import type { Family } from './entities.ts';
import type { RowSet } from './row-set.ts';
import type { Store } from './store.ts';
import { type Columns, ints, nodeIds, type Table } from './table.ts';

type Links = { actor: Int32Array; node: Uint32Array; next: Int32Array };

/** A short list for each actor, oldest first, of rows about a content node: its modifiers, say. */
export class ActorRecords<C extends Columns> {
  readonly table: Table<C & Links>;
  readonly columns: C & Links;
  readonly rows: RowSet;
  private readonly heads: { first: Int32Array };

  constructor(core: { store: Store; bodies: { family: Family } }, name: string, columns: C) {
    this.table = core.store.table(name, { actor: ints(), node: nodeIds(), next: ints(), ...columns });
    this.columns = this.table.columns;
    this.rows = this.table.rows;
    this.heads = core.bodies.family.component(`${name}List`, { first: ints() });
  }

  /** The start of an actor's list. `columns.next` leads on, until NONE. */
  first(actor: number): number {
    return this.heads.first[actor];
  }

  lengthOf(actor: number): number {
    let length = 0;
    for (let row = this.first(actor); row !== NONE; row = this.columns.next[row]) length++;
    return length;
  }

  find(actor: number, node: number): number {
    const { next, node: nodes } = this.columns;
    let row = this.heads.first[actor];
    while (row !== NONE && nodes[row] !== node) row = next[row];
    return row;
  }

  attach(actor: number, node: number): number {
    const row = this.table.add();
    this.columns.actor[row] = actor;
    this.columns.node[row] = node;
    this.relink(actor, NONE, row);
    return row;
  }

  detach(row: number): void {
    this.relink(this.columns.actor[row], row, this.columns.next[row]);
    this.table.remove(row);
  }

  detachAll(actor: number): void {
    while (this.first(actor) !== NONE) this.detach(this.first(actor));
  }

  /** Points the link that leads to `from` at `to`. */
  private relink(actor: number, from: number, to: number): void {
    const { next } = this.columns;
    let row = this.heads.first[actor];
    if (row === from) {
      this.heads.first[actor] = to;
      return;
    }
    while (next[row] !== from) row = next[row];
    next[row] = to;
  }
}
