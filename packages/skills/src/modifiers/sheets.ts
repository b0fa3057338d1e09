import { ActorRecords, floats, ints, LEVEL, NONE, nodeIds, type Table } from '@fusillade/ecs-core';
import { suitsTags } from '../definitions/shared.ts';
import type { Fight } from '../fight.ts';
import { LARGEST_FACTOR } from './stats.ts';

export class FrozenStat {
  add = 0;
  scale = 1;
  /** Its value as a multiplier: for a base of 1, and within bounds. */
  factor = 1;

  of(base: number): number {
    return (base + this.add) * this.scale;
  }
}

/**
 * Frozen stats. A sheet is made once for an actor and a skill, shared by every cast until the
 * actor's modifiers change, and kept by the shots and zones that still use it. Sheet NONE changes nothing.
 */
export class Sheets {
  /** The modifiers on a sheet that change its shots, as a list. */
  readonly Change = { modifier: nodeIds(), level: ints(LEVEL), next: ints() };
  private readonly Sheet = { references: ints(), firstChange: ints() };
  private readonly sheets;
  private readonly changes;
  private readonly values: Table<Record<string, Float64Array>>;
  /** `values` again: each stat's sum of adds, then its scale. */
  private byStat: Float64Array[] = [];
  private readonly neutral = new FrozenStat();
  private readonly frozen = new FrozenStat();
  private readonly current;
  private readonly fight: Fight;

  constructor(fight: Fight) {
    const { store } = fight.core;
    this.fight = fight;
    this.sheets = store.table('Sheet', this.Sheet);
    this.changes = store.table('SheetChange', this.Change);
    const names = fight.catalog.stats.flatMap((stat) => [`${stat}.add`, `${stat}.scale`]);
    this.values = store.table(
      'SheetValue',
      Object.fromEntries(names.map((name) => [name, floats()])),
      this.sheets.rows,
    );
    this.current = new ActorRecords(fight.core, 'CurrentSheet', { sheet: ints() });
    this.indexColumns();
    store.afterRestore(() => this.indexColumns());
    for (let i = 1; i < this.byStat.length; i += 2) this.byStat[i][NONE] = 1;
  }

  /** One stat of a sheet, in a shared record. */
  line(sheet: number, stat: number): FrozenStat {
    if (sheet === NONE) return this.neutral;
    const { frozen } = this;
    frozen.add = this.byStat[2 * stat][sheet];
    frozen.scale = this.byStat[2 * stat + 1][sheet];
    frozen.factor = Math.max(0, Math.min(LARGEST_FACTOR, (1 + frozen.add) * frozen.scale));
    return frozen;
  }

  /** The start of a sheet's list of `Change`s. */
  firstChange(sheet: number): number {
    return this.Sheet.firstChange[sheet];
  }

  /** An actor's present sheet for a skill, or for none. Retain it to keep it. */
  of(actor: number, skill: number): number {
    const { current } = this;
    if (actor === NONE || !this.fight.modifiers.shapesCasts(actor)) return NONE;
    let record = current.find(actor, skill);
    if (record === NONE) {
      record = current.attach(actor, skill);
      current.columns.sheet[record] = this.create(actor, this.fight.tagsOf(skill));
    }
    return current.columns.sheet[record];
  }

  /** The actor's modifiers have changed, or it is leaving. */
  forget(actor: number): void {
    while (this.current.first(actor) !== NONE) this.drop(this.current.first(actor));
  }

  isCurrent(actor: number, skill: number): boolean {
    return this.current.find(actor, skill) !== NONE;
  }

  forgetOne(actor: number, skill: number): void {
    if (this.isCurrent(actor, skill)) this.drop(this.current.find(actor, skill));
  }

  retain(sheet: number): number {
    if (sheet !== NONE) this.Sheet.references[sheet]++;
    return sheet;
  }

  release(sheet: number): void {
    if (sheet === NONE || --this.Sheet.references[sheet] > 0) return;
    for (let change = this.firstChange(sheet); change !== NONE; change = this.Change.next[change]) {
      this.changes.remove(change);
    }
    this.sheets.remove(sheet);
  }

  /** Takes some modifiers' changes to shots off every sheet. */
  dropChanges(isDropped: (modifier: number) => boolean): void {
    const { modifier, next } = this.Change;
    const { firstChange } = this.Sheet;
    const firstKept = (from: number) => {
      let change = from;
      for (; change !== NONE && isDropped(modifier[change]); change = next[change])
        this.changes.remove(change);
      return change;
    };
    for (const sheet of this.sheets.rows) {
      firstChange[sheet] = firstKept(firstChange[sheet]);
      for (let kept = firstChange[sheet]; kept !== NONE; kept = next[kept])
        next[kept] = firstKept(next[kept]);
    }
  }

  private drop(record: number): void {
    this.release(this.current.columns.sheet[record]);
    this.current.detach(record);
  }

  private create(actor: number, tags: readonly string[]): number {
    const sheet = this.sheets.add();
    this.values.reserve(sheet + 1);
    if (sheet >= this.byStat[0].length) this.indexColumns();
    const { byStat } = this;
    for (let stat = 0; stat < byStat.length / 2; stat++) {
      const sum = this.fight.statSum.of(actor, stat, tags);
      byStat[2 * stat][sheet] = sum.add;
      byStat[2 * stat + 1][sheet] = sum.scale;
    }
    this.listChanges(sheet, actor, tags);
    return this.retain(sheet);
  }

  private listChanges(sheet: number, actor: number, tags: readonly string[]): void {
    const { modifiers } = this.fight;
    const { node, level, next } = modifiers.held.columns;
    let last = NONE;
    for (let row = modifiers.held.first(actor); row !== NONE; row = next[row]) {
      const { shots } = modifiers.settingsOf(row);
      if (!shots || !suitsTags(shots.at(1).tags, tags)) continue;
      const change = this.changes.add();
      this.Change.modifier[change] = node[row];
      this.Change.level[change] = level[row];
      if (last === NONE) this.Sheet.firstChange[sheet] = change;
      else this.Change.next[last] = change;
      last = change;
    }
  }

  private indexColumns(): void {
    this.byStat = Object.values(this.values.columns);
  }
}
