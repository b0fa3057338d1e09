import {
  type Core,
  clamp,
  floats,
  ints,
  LEVEL,
  NONE,
  NOT_NEGATIVE,
  power,
  type Random,
  Reads,
  RowSet,
  wholePart,
} from '@fusillade/ecs-core';
import { type Lineage, MOST_LENDERS } from '../actors/lineage.ts';
import { SlottedRecords } from '../casting/slotted-records.ts';
import type { ContentIndex } from '../definitions/catalog.ts';
import { type ModifierDefinition, type ModifierSettings, TRIGGER_EVENTS } from '../definitions/modifier.ts';
import { NO_TAGS, suitsTags } from '../definitions/shared.ts';
import type { Readings } from '../readings/readings.ts';
import { AT_IMPACT, OWN, Scope, type StatLine } from '../readings/scope.ts';
import { LARGEST_FACTOR, Stat, StatTotal } from './stats.ts';
import {
  defencesOf,
  HAS_SHIELD,
  type HeldTrigger,
  KeptTotal,
  Summary,
  shapesCasts,
  triggerEventsOf,
} from './summary.ts';

const heldColumns = () => ({
  stacks: ints(NOT_NEGATIVE),
  level: ints(LEVEL),
  /** The strongest applier's, or NONE for one that the game added with no source. */
  cast: ints(),
  /** 1 while its `if` does not hold. */
  isOff: ints(),
  /** For one that `isLive`: a digest of what its readings came to when they were last looked at. */
  digest: ints(),
  /** For a shield: how much of it had been used at `rechargeAt`, from when it refills. */
  shieldSpent: floats(NOT_NEGATIVE),
  rechargeAt: floats(),
});

/** A chance in a record, since V8 would allocate to pass it bare. */
export class Odds {
  chance = 0;
}

const NO_CHANGE = new KeptTotal();

/** The modifiers that actors hold, with their stat totals and triggers kept ready. Only `Modifiers` changes them. */
export class HeldModifiers extends SlottedRecords<ReturnType<typeof heldColumns>> {
  /** By actor, so that most are never looked at further. `triggerEvents` has a bit for each event, and `defences` for each holder stat. */
  private readonly Holder;
  /** By actor: a bit for each stat that it has a line for. Stats beyond the 32nd share bits with those before. */
  private readonly Lines;
  /** By the row of an actor's first modifier, since those are packed and entities are not. */
  private readonly summaries: Summary[] = [];
  /** By a modifier's node id: the events that its triggers are `on`, as bits. */
  private readonly eventsByNode: Int32Array;
  /** The actors that hold a modifier that `isLive`. */
  readonly watched = new RowSet();
  /** A total is given only scopes, since V8 boxes the numbers that it reads from objects of two shapes. */
  private readonly terms = new Scope();
  private readonly atImpact = new StatTotal();
  private readonly content: ContentIndex;
  private readonly readings: Readings;
  readonly lineage: Lineage;
  private readonly merged = new StatTotal();
  private readonly random: Random;

  constructor(core: Core, content: ContentIndex, readings: Readings, lineage: Lineage) {
    super(core, 'Modifier', heldColumns());
    this.lineage = lineage;
    this.content = content;
    this.readings = readings;
    this.Holder = core.bodies.family.component('Holder', {
      shapesCasts: ints(),
      triggerEvents: ints(),
      defences: ints(),
    });
    this.Lines = core.bodies.family.scratch({ stats: ints() });
    this.random = core.random;
    this.eventsByNode = Int32Array.from(content.catalog.nodes, triggerEventsOf);
    core.store.afterRestore(() => {
      for (const summary of this.summaries) summary.outdate();
      this.watched.clear();
      this.Lines.stats.fill(0);
      for (const row of this.rows) if (this.columns.node[row] !== NONE) this.index(row);
    });
  }

  definitionOf(row: number): ModifierDefinition {
    return this.content.node(this.columns.node[row]);
  }

  settingsOf(row: number): ModifierSettings {
    return this.definitionOf(row).at(this.columns.level[row]);
  }

  /** False while the modifier's `if` does not hold. */
  isOn(row: number): boolean {
    return this.columns.isOff[row] === 0;
  }

  /** False for a modifier that is fitted to some other slot. */
  fits(row: number, slot: number): boolean {
    return this.columns.slot[row] === NONE || this.columns.slot[row] === slot;
  }

  /** Whether it is on, and is the first of its modifier's rows. Only independent stacks make more than one. */
  leads(row: number): boolean {
    return this.isOn(row) && this.firstOf(row) === row;
  }

  /** The first row of the same modifier, in the same slot. */
  firstOf(row: number): number {
    const { actor, node, slot } = this.columns;
    return this.find(actor[row], node[row], slot[row]);
  }

  /** In one slot, or with none given in all. */
  stacksOf(actor: number, modifier: number, inSlot?: number): number {
    const { node, slot, stacks, next } = this.columns;
    let count = 0;
    for (let row = this.first(actor); row !== NONE; row = next[row])
      if (node[row] === modifier && (inSlot ?? slot[row]) === slot[row]) count += stacks[row];
    return count;
  }

  /** The reading `stacks` for a row's modifier. */
  countOf(row: number): number {
    const { actor, node, slot, stacks } = this.columns;
    return this.settingsOf(row).stacking === 'independent'
      ? this.stacksOf(actor[row], node[row], slot[row])
      : stacks[row];
  }

  /** Whether an actor has any line for a holder stat. */
  has(actor: number, stat: number): boolean {
    return (this.Holder.defences[actor] & (1 << (stat - Stat.blockChance))) !== 0;
  }

  /** False if an actor has no line for a stat. */
  mayHave(actor: number, stat: number): boolean {
    return (this.Lines.stats[actor] & (1 << stat)) !== 0;
  }

  hasShield(actor: number): boolean {
    return (this.Holder.defences[actor] & HAS_SHIELD) !== 0;
  }

  /** A holder stat that scales something: for a base of 1, and within bounds. */
  factor(actor: number, stat: number, tags: readonly string[], slot = NONE): number {
    return this.has(actor, stat) ? clamp(this.total(actor, stat, tags, slot).apply(1), 0, LARGEST_FACTOR) : 1;
  }

  /** Rolls one of an actor's chances, with its `rerolls`. One draw stands for them all. */
  roll(actor: number, { chance }: Readonly<Odds>): boolean {
    return this.random.roll(this.has(actor, Stat.rerolls) ? this.withRerolls(actor, chance) : chance);
  }

  /** Whether an actor's casts need a stat snapshot. */
  shapesCasts(actor: number): boolean {
    return this.Holder.shapesCasts[actor] === 1 || this.lineage.lenderOf(actor) !== NONE;
  }

  /** `event` is one of `On`. */
  hasTrigger(actor: number, event: number): boolean {
    return (this.Holder.triggerEvents[actor] & (1 << event)) !== 0;
  }

  /** Whether one of a modifier's triggers is `on` an event. */
  answers(modifier: ModifierDefinition, event: number): boolean {
    return (this.eventsByNode[modifier.id] & (1 << event)) !== 0;
  }

  /** Oldest first. A change to the actor's modifiers makes a new list, and leaves this one alone. */
  triggersOf(actor: number, event: number): readonly HeldTrigger[] {
    const { triggers } = this.summaryOf(actor);
    triggers[event] ??= this.listTriggers(actor, event);
    return triggers[event];
  }

  /** The sum of an actor's lines that apply to a skill with these tags. It holds until the next call for that stat. */
  total(actor: number, stat: number, tags: readonly string[], slot = NONE): Readonly<StatTotal> {
    if (!this.mayHave(actor, stat)) return NO_CHANGE;
    const { totals, version } = this.summaryOf(actor);
    totals[stat] ??= new KeptTotal();
    const total = totals[stat];
    const { readings } = this;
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

  /** The same for `impact.self`, with the lines that read the impact, which `total` leaves out. */
  totalAt(impact: Scope, stat: number, tags: readonly string[], slot = NONE): Readonly<StatTotal> {
    this.sum(this.atImpact, impact.self, stat, tags, slot, impact);
    return this.atImpact;
  }

  /** Adds one line of a held modifier to a total, if it holds. */
  include(total: StatTotal, row: number, line: StatLine, impact: Scope | undefined): boolean {
    const { readings } = this;
    const stacks = this.columns.stacks[row];
    total.reads |= line.reads;
    if (!this.isOn(row) || (line.reads & AT_IMPACT && !impact)) return false;
    if (line.reads === 0) {
      total.include(this.terms.copyTerms(line), stacks);
      return true;
    }
    const scope = impact ?? readings.open(this.columns.actor[row], 0);
    if (line.reads & Reads.stacks) scope.stacks = this.countOf(row);
    const holds = readings.finishLine(line, scope, readings.beginLine(line, scope));
    if (holds) total.include(scope, stacks);
    if (!impact) readings.close();
    return holds;
  }

  /** The `total` for an actor's casts, which also have the lines of those that it inherits from. */
  castTotal(actor: number, stat: number, tags: readonly string[], slot = NONE): Readonly<StatTotal> {
    const { lineage, merged } = this;
    if (lineage.lenderOf(actor) === NONE) return this.total(actor, stat, tags, slot);
    merged.reset();
    for (
      let holder = actor, i = 0;
      holder !== NONE && i <= MOST_LENDERS;
      holder = lineage.lenderOf(holder), i++
    )
      merged.merge(this.total(holder, stat, tags, i === 0 ? slot : NONE));
    return merged;
  }

  /** After any change to an actor's modifiers, their stacks or their levels. */
  changed(actor: number): void {
    const { Holder } = this;
    const { node, next } = this.columns;
    this.summaryOf(actor).outdate();
    Holder.shapesCasts[actor] =
      Holder.triggerEvents[actor] =
      Holder.defences[actor] =
      this.Lines.stats[actor] =
        0;
    this.watched.delete(actor);
    for (let row = this.first(actor); row !== NONE; row = next[row]) {
      const settings = this.settingsOf(row);
      this.index(row);
      if (shapesCasts(settings)) Holder.shapesCasts[actor] = 1;
      Holder.defences[actor] |= defencesOf(settings);
      Holder.triggerEvents[actor] |= this.eventsByNode[node[row]];
    }
  }

  private index(row: number): void {
    const actor = this.columns.actor[row];
    const { isLive, stats } = this.settingsOf(row);
    if (isLive) this.watched.add(actor);
    for (let i = 0; i < stats.length; i++) this.Lines.stats[actor] |= 1 << stats[i].stat;
  }

  private withRerolls(actor: number, chance: number): number {
    const rerolls = clamp(wholePart(this.total(actor, Stat.rerolls, NO_TAGS).apply(0)), 0, LARGEST_FACTOR);
    return chance > 0 && chance < 1 ? 1 - power(1 - chance, 1 + rerolls) : chance;
  }

  private sum(
    total: StatTotal,
    actor: number,
    stat: number,
    tags: readonly string[],
    slot: number,
    impact: Scope | undefined,
  ): void {
    total.reset();
    for (let row = this.first(actor); row !== NONE; row = this.columns.next[row]) {
      const lines = this.settingsOf(row).stats;
      for (let i = 0; i < lines.length; i++) {
        if (lines[i].stat !== stat) continue;
        total.dependsOnTags ||= lines[i].tags.length > 0 || this.columns.slot[row] !== NONE;
        if (suitsTags(lines[i].tags, tags) && this.fits(row, slot))
          this.include(total, row, lines[i], impact);
      }
    }
  }

  private summaryOf(actor: number): Summary {
    const { summaries } = this;
    const first = this.first(actor);
    while (summaries.length <= first) summaries.push(new Summary(this.content.catalog.stats.length));
    return summaries[first];
  }

  private listTriggers(actor: number, event: number): HeldTrigger[] {
    const { level, next } = this.columns;
    const list: HeldTrigger[] = [];
    for (let row = this.first(actor); row !== NONE; row = next[row]) {
      for (const trigger of this.settingsOf(row).triggers) {
        const settings = trigger.at(level[row]);
        if (settings.on === TRIGGER_EVENTS[event] && this.leads(row))
          list.push({
            id: trigger.id,
            level: level[row],
            stacks: this.countOf(row),
            modifier: this.definitionOf(row),
            slot: this.columns.slot[row],
            settings,
          });
      }
    }
    return list;
  }
}
