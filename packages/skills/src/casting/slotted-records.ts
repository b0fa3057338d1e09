import { ActorRecords, type Columns, type Core, ints, NONE } from '@fusillade/ecs-core';

/** Records that an actor may have once for each of its slots, and once for none. */
export class SlottedRecords<C extends Columns> extends ActorRecords<C & { slot: Int32Array }> {
  constructor(core: Core, name: string, columns: C) {
    super(core, name, { ...columns, slot: ints() });
  }

  override find(actor: number, node: number, slot = NONE): number {
    const { columns } = this;
    let row = this.first(actor);
    while (row !== NONE && (columns.node[row] !== node || columns.slot[row] !== slot))
      row = columns.next[row];
    return row;
  }

  override attach(actor: number, node: number, slot = NONE): number {
    const row = super.attach(actor, node);
    this.columns.slot[row] = slot;
    return row;
  }
}
