import { NONE, type Store, texts } from '@fusillade/ecs-core';

/** The `slot`s that a game has named, as small integers. NONE is no slot, and is called ''. */
export class SlotNames {
  private readonly table;
  private readonly ids = new Map<string, number>();

  constructor(store: Store) {
    this.table = store.table('SlotName', { name: texts() });
    store.afterRestore(() => {
      this.ids.clear();
      for (const id of this.table.rows) this.ids.set(this.nameOf(id), id);
    });
  }

  /** For a new name, the number that it would get. Nothing is in that slot yet, so a read need not register it. */
  peek(name: string): number {
    return name === '' ? NONE : (this.ids.get(name) ?? this.table.rows.firstFree());
  }

  /** Once something is in the slot. */
  register(name: string): number {
    const id = this.peek(name);
    if (id === NONE || this.table.rows.has(id)) return id;
    this.table.put(id);
    this.table.columns.name[id] = name;
    this.ids.set(name, id);
    return id;
  }

  /** Takes back the name that was last registered, which nothing may refer to. */
  forget(id: number): void {
    this.ids.delete(this.nameOf(id));
    this.table.remove(id);
  }

  has(id: number): boolean {
    return id === NONE || this.table.rows.has(id);
  }

  nameOf(id: number): string {
    return this.table.columns.name[id];
  }
}
