import {
  type Columns,
  type Core,
  floats,
  ints,
  LEVEL,
  NONE,
  nodeIds,
  Reads,
  type Table,
} from '@fusillade/ecs-core';
import type { Lineage } from '../actors/lineage.ts';
import { SlottedRecords } from '../casting/slotted-records.ts';
import type { ContentIndex } from '../definitions/catalog.ts';
import { suitsTags } from '../definitions/shared.ts';
import type { Feature } from '../feature.ts';
import { ANY_ALTERNATIVE, type Readings } from '../readings/readings.ts';
import { AT_IMPACT, OWN, type Scope } from '../readings/scope.ts';
import { FrozenLines } from './frozen-lines.ts';
import type { HeldModifiers } from './held.ts';
import { isHolderStat, LARGEST_FACTOR } from './stats.ts';
import type { StatTotals } from './totals.ts';

export class FrozenStat {
  add = 0;
  scale = 1;
  /** After `asFactor`: its value as a multiplier, for a base of 1 and within bounds. */
  factor = 1;

  asFactor(): this {
    this.factor = Math.max(0, Math.min(LARGEST_FACTOR, (1 + this.add) * this.scale));
    return this;
  }

  apply(base: number): number {
    return (base + this.add) * this.scale;
  }
}

interface Needs {
  core: Core;
  content: ContentIndex;
  held: HeldModifiers;
  lineage: Lineage;
  totals: StatTotals;
  readings: Readings;
}

/**
 * Frozen stats. A snapshot is made once for an actor and a skill, shared by every cast until the
 * actor's modifiers change, and kept by the shots and zones that still use it.
 * Snapshot NONE changes nothing. Saves call them "sheets".
 */
export class StatSnapshots implements Feature {
  readonly tables: Feature['tables'] = {
    CurrentSheet: { links: { sheet: 'Sheet' }, canForget: () => true },
    SheetLine: { lists: { firsts: (save) => save.table('Sheet').column('firstLine'), next: 'next' } },
    SheetChange: {
      definitions: { modifier: 'modifier' },
      lists: { firsts: (save) => save.table('Sheet').column('firstChange'), next: 'next' },
    },
  };
  /** The modifiers on a snapshot that change its shots, as a list. */
  readonly Change = {
    modifier: nodeIds(),
    level: ints(LEVEL),
    next: ints(),
    /** 0 unless the content reads `stacks`. */
    stacks: ints(),
    /** The alternatives of its `if` that the caster's side ruled out, as bits. */
    ruledOut: ints(),
  };
  private readonly Snapshot = { references: ints(), firstChange: ints(), firstLine: ints() };
  private readonly lines: FrozenLines;
  private readonly snapshots;
  private readonly changes;
  private readonly values: Table<Record<string, Float64Array>>;
  /** `values` again: each stat's sum of adds, then its scale. Holder stats have no columns. */
  private byStat: Float64Array[] = [];
  private readonly neutral = new FrozenStat();
  private readonly frozen = new FrozenStat();
  private readonly current;
  private readonly parts: Needs;

  constructor(parts: Needs) {
    const { store } = parts.core;
    this.parts = parts;
    this.snapshots = store.table('Sheet', this.Snapshot);
    this.changes = store.table('SheetChange', this.Change);
    this.lines = new FrozenLines(parts);
    const names = parts.content.catalog.stats.flatMap((stat, i) =>
      isHolderStat(i) ? [] : [`${stat}.add`, `${stat}.scale`],
    );
    this.values = store.table(
      'SheetValue',
      Object.fromEntries(names.map((name) => [name, floats()])),
      this.snapshots.rows,
    );
    this.current = new SlottedRecords(parts.core, 'CurrentSheet', { sheet: ints() });
    this.indexColumns();
    store.afterRestore(() => this.indexColumns());
    for (const [name, column] of Object.entries(this.values.columns))
      if (name.endsWith('.scale')) column[NONE] = 1;
  }

  /** One stat of a snapshot, in a shared record. */
  line(snapshot: number, stat: number): FrozenStat {
    if (snapshot === NONE) return this.neutral;
    const { frozen } = this;
    frozen.add = this.byStat[2 * stat][snapshot];
    frozen.scale = this.byStat[2 * stat + 1][snapshot];
    return frozen;
  }

  /** Whether some of a snapshot's lines read the impact, so that `line` leaves them out. */
  readsImpact(snapshot: number): boolean {
    return this.Snapshot.firstLine[snapshot] !== NONE;
  }

  /** As `line`, with those lines. */
  lineAt(impact: Scope, snapshot: number, stat: number): FrozenStat {
    const frozen = this.line(snapshot, stat);
    this.lines.finish(this.Snapshot.firstLine[snapshot], stat, impact, frozen);
    return frozen;
  }

  /** The start of a snapshot's list of `Change`s. */
  firstChange(snapshot: number): number {
    return this.Snapshot.firstChange[snapshot];
  }

  /** An actor's present snapshot for a skill, or for none. Retain it to keep it. */
  of(actor: number, skill: number, slot = NONE): number {
    const { current } = this;
    if (actor === NONE || !this.parts.totals.shapesCasts(actor)) return NONE;
    let record = current.find(actor, skill, slot);
    if (record === NONE) {
      record = current.attach(actor, skill, slot);
      current.columns.sheet[record] = this.create(actor, this.parts.content.tagsOf(skill), slot);
    }
    return current.columns.sheet[record];
  }

  /** Whether two snapshots have the same numbers, lines and changes. */
  areAlike(a: number, b: number): boolean {
    const { firstChange, firstLine } = this.Snapshot;
    return (
      Object.values(this.values.columns).every((column) => column[a] === column[b]) &&
      areListsAlike(this.Change, firstChange[a], firstChange[b]) &&
      areListsAlike(this.lines.table.columns, firstLine[a], firstLine[b])
    );
  }

  /** The actor's modifiers have changed. */
  forget(actor: number): void {
    while (this.current.first(actor) !== NONE) this.drop(this.current.first(actor));
  }

  actorRemoved(actor: number): void {
    this.forget(actor);
  }

  isCurrent(actor: number, skill: number, slot = NONE): boolean {
    return this.current.find(actor, skill, slot) !== NONE;
  }

  forgetOne(actor: number, skill: number, slot = NONE): void {
    if (this.isCurrent(actor, skill, slot)) this.drop(this.current.find(actor, skill, slot));
  }

  retain(snapshot: number): number {
    if (snapshot !== NONE) this.Snapshot.references[snapshot]++;
    return snapshot;
  }

  release(snapshot: number): void {
    if (snapshot === NONE || --this.Snapshot.references[snapshot] > 0) return;
    for (let change = this.firstChange(snapshot); change !== NONE; change = this.Change.next[change]) {
      this.changes.remove(change);
    }
    this.lines.release(this.Snapshot.firstLine[snapshot]);
    this.snapshots.remove(snapshot);
  }

  /** Takes some modifiers' changes to shots off every snapshot. */
  definitionsRemoved(isDropped: (modifier: number) => boolean): void {
    const { modifier, next } = this.Change;
    const { firstChange } = this.Snapshot;
    const firstKept = (from: number) => {
      let change = from;
      for (; change !== NONE && isDropped(modifier[change]); change = next[change])
        this.changes.remove(change);
      return change;
    };
    for (const snapshot of this.snapshots.rows) {
      firstChange[snapshot] = firstKept(firstChange[snapshot]);
      for (let kept = firstChange[snapshot]; kept !== NONE; kept = next[kept])
        next[kept] = firstKept(next[kept]);
    }
  }

  private drop(record: number): void {
    this.release(this.current.columns.sheet[record]);
    this.current.detach(record);
  }

  private create(actor: number, tags: readonly string[], slot: number): number {
    const snapshot = this.snapshots.add();
    this.values.reserve(snapshot + 1);
    if (snapshot >= this.byStat[0].length) this.indexColumns();
    const { byStat } = this;
    for (let stat = 0; stat < byStat.length / 2; stat++) {
      if (isHolderStat(stat)) continue;
      const sum = this.parts.totals.castTotal(actor, stat, tags, slot);
      byStat[2 * stat][snapshot] = sum.add;
      byStat[2 * stat + 1][snapshot] = sum.scale;
    }
    const { firstLine } = this.Snapshot;
    for (const holder of this.parts.lineage.inheritanceOf(actor)) {
      this.listChanges(snapshot, holder, tags, holder === actor ? slot : NONE);
      if (this.parts.content.reads(AT_IMPACT))
        firstLine[snapshot] = this.lines.freeze(actor, holder, tags, slot, firstLine[snapshot]);
    }
    return this.retain(snapshot);
  }

  private listChanges(snapshot: number, actor: number, tags: readonly string[], slot: number): void {
    const { content, held, readings } = this.parts;
    const { node, level, next } = held.columns;
    let last = this.firstChange(snapshot);
    while (this.Change.next[last] !== NONE) last = this.Change.next[last];
    for (let row = held.first(actor); row !== NONE; row = next[row]) {
      const { shots } = held.settingsOf(row);
      if (!shots || !held.fits(row, slot) || !held.leads(row) || !suitsTags(shots.at(1).tags, tags)) continue;
      const alternatives = readings.narrow(
        shots.at(level[row]).if,
        readings.open(actor, held.countOf(row)),
        OWN,
        ANY_ALTERNATIVE,
      );
      readings.close();
      if (alternatives === 0) continue;
      const change = this.changes.add();
      this.Change.modifier[change] = node[row];
      this.Change.level[change] = level[row];
      this.Change.ruledOut[change] = ~alternatives;
      if (content.reads(Reads.stacks)) this.Change.stacks[change] = held.countOf(row);
      if (last === NONE) this.Snapshot.firstChange[snapshot] = change;
      else this.Change.next[last] = change;
      last = change;
    }
  }

  private indexColumns(): void {
    const { columns } = this.values;
    this.byStat = this.parts.content.catalog.stats.flatMap((stat) => [
      columns[`${stat}.add`],
      columns[`${stat}.scale`],
    ]);
  }
}

function areListsAlike(
  { next, ...others }: Columns & { next: Int32Array },
  first: number,
  second: number,
): boolean {
  let [a, b] = [first, second];
  for (; a !== NONE && b !== NONE; a = next[a], b = next[b])
    if (Object.values(others).some((column) => column[a] !== column[b])) return false;
  return a === b;
}
