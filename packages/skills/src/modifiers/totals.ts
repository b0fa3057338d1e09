import { clamp, MAX_AMOUNT, NONE, Reads } from '@fusillade/ecs-core';
import { DEEPEST_INHERITANCE, type Lineage } from '../actors/lineage.ts';
import { suitsTags } from '../definitions/shared.ts';
import type { Readings } from '../readings/readings.ts';
import { AT_IMPACT, OWN, Scope, type StatLine } from '../readings/scope.ts';
import type { HeldModifiers } from './held.ts';
import { LARGEST_FACTOR, StatTotal } from './stats.ts';
import { KeptTotal } from './summary.ts';

const NO_CHANGE = new KeptTotal();

interface Needs {
  held: HeldModifiers;
  readings: Readings;
  lineage: Lineage;
}

/** An actor's stats as they are now: the sums of its modifiers' lines, each kept until those change. */
export class StatTotals {
  /** Lines are copied here so that a total reads objects of one shape. With two, V8 would box their numbers. */
  private readonly terms = new Scope();
  private readonly atImpact = new StatTotal();
  private readonly merged = new StatTotal();
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
  }

  /** A holder stat that scales something: for a base of 1, and within bounds. */
  factor(actor: number, stat: number, tags: readonly string[], slot = NONE): number {
    return this.parts.held.has(actor, stat)
      ? clamp(this.total(actor, stat, tags, slot).apply(1), 0, LARGEST_FACTOR)
      : 1;
  }

  /** Whether an actor's casts need a stat snapshot. */
  shapesCasts(actor: number): boolean {
    const { held, lineage } = this.parts;
    return held.hasCastModifier(actor) || lineage.inheritsFrom(actor) !== NONE;
  }

  /** The sum of an actor's lines that apply to a skill with these tags. It holds until the next call for that stat. */
  total(actor: number, stat: number, tags: readonly string[], slot = NONE): Readonly<StatTotal> {
    const { held, readings } = this.parts;
    if (!held.mayHave(actor, stat)) return NO_CHANGE;
    const { totals, version } = held.summaryOf(actor);
    totals[stat] ??= new KeptTotal();
    const total = totals[stat];
    const isFresh = (total.reads & OWN) === 0 || (readings.depth > 0 && total.epoch === readings.epoch);
    if (
      total.version === version &&
      isFresh &&
      ((total.tags === tags && total.slot === slot) || !total.dependsOnTags)
    )
      return total;
    this.sum(total, actor, stat, tags, slot, undefined);
    total.slot = slot;
    total.version = version;
    total.tags = tags;
    total.epoch = readings.epoch;
    return total;
  }

  /** The same with the lines that read the impact, which `total` leaves out. `impact.self` is the holder or its heir. */
  totalAt(
    impact: Scope,
    stat: number,
    tags: readonly string[],
    slot = NONE,
    holder = impact.self,
  ): Readonly<StatTotal> {
    this.sum(this.atImpact, holder, stat, tags, slot, impact);
    return this.atImpact;
  }

  /** Adds one line of a held modifier to a total, if it holds. */
  include(total: StatTotal, row: number, line: StatLine, impact: Scope | undefined): boolean {
    const { held, readings } = this.parts;
    const stacks = held.columns.stacks[row];
    total.reads |= line.reads;
    if (!held.isOn(row) || (line.reads & AT_IMPACT && !impact)) return false;
    if (line.reads === 0) {
      total.include(this.terms.copyTerms(line), stacks);
      return true;
    }
    const scope = impact ?? readings.open(held.columns.actor[row], 0);
    if (line.reads & Reads.stacks) scope.stacks = held.countOf(row);
    // An inherited line reads its holder as `self`, though the impact is the heir's.
    const { self } = scope;
    scope.self = held.columns.actor[row];
    const alternatives = readings.beginLine(line, scope);
    scope.self = self;
    const holds = readings.finishLine(line, scope, alternatives);
    if (holds) total.include(scope, stacks);
    if (!impact) readings.close();
    return holds;
  }

  /** The `total` for an actor's casts, which also have the lines of those that it inherits from. */
  castTotal(actor: number, stat: number, tags: readonly string[], slot = NONE): Readonly<StatTotal> {
    const { merged } = this;
    const { lineage } = this.parts;
    if (lineage.inheritsFrom(actor) === NONE) return this.total(actor, stat, tags, slot);
    // A line may read another inherited stat, so the shared record is filled only at the end.
    let add = 0;
    let increase = 0;
    let multiply = 1;
    for (let holder = actor, i = 0; holder !== NONE && i <= DEEPEST_INHERITANCE; i++) {
      const total = this.total(holder, stat, tags, i === 0 ? slot : NONE);
      add += total.add;
      increase += total.increase;
      multiply = Math.min(MAX_AMOUNT, multiply * total.multiply);
      holder = lineage.inheritsFrom(holder);
    }
    return merged.reset().merge({ add, increase, multiply });
  }

  private sum(
    total: StatTotal,
    actor: number,
    stat: number,
    tags: readonly string[],
    slot: number,
    impact: Scope | undefined,
  ): void {
    const { held } = this.parts;
    total.reset();
    for (let row = held.first(actor); row !== NONE; row = held.columns.next[row]) {
      const lines = held.settingsOf(row).stats;
      for (let i = 0; i < lines.length; i++) {
        if (lines[i].stat !== stat) continue;
        total.dependsOnTags ||= lines[i].tags.length > 0 || held.columns.slot[row] !== NONE;
        if (suitsTags(lines[i].tags, tags) && held.fits(row, slot))
          this.include(total, row, lines[i], impact);
      }
    }
  }
}
