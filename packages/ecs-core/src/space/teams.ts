import type { Store } from '../state/store.ts';
import { texts } from '../state/table.ts';

/** Whom a shot or an area affects, seen from its own team. */
export const DAMAGE_GROUPS = ['enemies', 'allies', 'all'] as const;
export type DamageGroup = (typeof DAMAGE_GROUPS)[number];

/** A damage group as bits, for columns. */
export const ENEMIES = 1;
export const ALLIES = 2;
export const EVERYONE = ENEMIES | ALLIES;

export function groupBits(group: DamageGroup): number {
  return group === 'enemies' ? ENEMIES : group === 'allies' ? ALLIES : EVERYONE;
}

/** Team names as small integers from 1. Team NONE is everybody's enemy. */
export class Teams {
  private readonly table;
  private readonly ids = new Map<string, number>();
  /** Only teams below this id have allies. */
  private readonly side: number;
  private readonly allied: Uint8Array;

  /** The teams within each of `alliances` are allies of each other. */
  constructor(store: Store, alliances: readonly (readonly string[])[]) {
    this.table = store.table('Team', { name: texts() });
    const groups = alliances.map((names) => names.map((name) => this.idOf(name)));
    this.side = this.count + 1;
    this.allied = new Uint8Array(this.side * this.side);
    for (const group of groups) {
      for (const a of group) for (const b of group) this.allied[a * this.side + b] = 1;
    }
  }

  get count(): number {
    return this.table.rows.size;
  }

  /** Registers the name if it is new. */
  idOf(name: string): number {
    let id = this.ids.get(name);
    if (id === undefined) {
      id = this.table.add();
      this.table.columns.name[id] = name;
      this.ids.set(name, id);
    }
    return id;
  }

  /** NONE for a name that nothing has used. For reads, which must not change the state. */
  peek(name: string): number {
    return this.ids.get(name) ?? 0;
  }

  nameOf(id: number): string {
    return this.table.columns.name[id];
  }

  /** ALLIES or ENEMIES. */
  relation(a: number, b: number): number {
    const { side } = this;
    return a === b || (a < side && b < side && this.allied[a * side + b] === 1) ? ALLIES : ENEMIES;
  }
}
