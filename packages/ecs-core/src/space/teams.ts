import type { Store } from '../state/store.ts';
import { texts } from '../state/table.ts';
import { ALLIES, ENEMIES, EVERYONE } from './groups.ts';

/** Whom a shot or an area affects, seen from its own team. `others` is everyone but its caster. */
export const DAMAGE_GROUPS = ['enemies', 'allies', 'all', 'others'] as const;
export type DamageGroup = (typeof DAMAGE_GROUPS)[number];

export function groupBits(group: DamageGroup): number {
  return group === 'enemies' ? ENEMIES : group === 'allies' ? ALLIES : EVERYONE;
}

/** Team names as small integers from 1. Team NONE is everybody's enemy. */
export class Teams {
  private readonly table;
  private readonly ids = new Map<string, number>();
  private readonly alliances: readonly (readonly string[])[];
  /** By team: its row and column in `allied`, or 0 if it has no allies. */
  private places = new Int32Array(0);
  private side = 0;
  private allied = new Uint8Array(0);
  /** The same as lists of teams, by place. */
  private allies: number[][] = [];

  /** The teams within each of `alliances` are allies of each other. */
  constructor(store: Store, alliances: readonly (readonly string[])[]) {
    this.table = store.table('Team', { name: texts() });
    this.alliances = alliances.map((names) => [...names]);
    this.index();
    store.afterRestore(() => this.index());
  }

  get count(): number {
    return this.table.rows.size;
  }

  /** If not, every other team is an enemy. */
  get hasAlliances(): boolean {
    return this.alliances.length > 0;
  }

  /** Registers the name if it is new. */
  idOf(name: string): number {
    return this.ids.get(name) ?? this.register(name);
  }

  /** NONE for a name that nothing has used. For reads, which must not change the state. */
  peek(name: string): number {
    return this.ids.get(name) ?? 0;
  }

  /** Forgets all but the first `count` teams. Nothing may refer to the rest. */
  truncate(count: number): void {
    for (let id = this.count; id > count; id--) {
      this.ids.delete(this.nameOf(id));
      this.table.remove(id);
    }
  }

  nameOf(id: number): string {
    return this.table.columns.name[id];
  }

  /** ALLIES or ENEMIES. */
  relation(a: number, b: number): number {
    if (a === b) return ALLIES;
    const { places } = this;
    const isListed = a < places.length && b < places.length;
    return isListed && this.allied[places[a] * this.side + places[b]] === 1 ? ALLIES : ENEMIES;
  }

  /** The other teams that are its allies. */
  alliesOf(team: number): readonly number[] {
    return this.allies[team < this.places.length ? this.places[team] : 0];
  }

  private register(name: string): number {
    const id = this.table.add();
    this.table.columns.name[id] = name;
    this.ids.set(name, id);
    return id;
  }

  private index(): void {
    this.ids.clear();
    for (const id of this.table.rows) this.ids.set(this.nameOf(id), id);
    const groups = this.alliances.map((names) => names.map((name) => this.idOf(name)));
    const listed = [...new Set(groups.flat())];
    this.places = new Int32Array(Math.max(-1, ...listed) + 1);
    for (const [i, team] of listed.entries()) this.places[team] = i + 1;
    this.side = listed.length + 1;
    this.allied = new Uint8Array(this.side * this.side);
    for (const group of groups) {
      for (const a of group)
        for (const b of group) this.allied[this.places[a] * this.side + this.places[b]] = 1;
    }
    this.allies = [[], ...listed.map((a) => listed.filter((b) => a !== b && this.relation(a, b) === ALLIES))];
  }
}
