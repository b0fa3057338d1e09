import {
  type ContentNode,
  type Core,
  Definition,
  type Derived,
  ints,
  LEVEL,
  NONE,
  NOT_NEGATIVE,
  RowSet,
} from '@fusillade/ecs-core';
import { type Lineage, MOST_LENDERS } from '../actors/lineage.ts';
import { SlottedRecords } from '../casting/slotted-records.ts';
import type { ContentIndex } from '../definitions/catalog.ts';
import {
  type ModifierDefinition,
  type ModifierSettings,
  On,
  TRIGGER_EVENTS,
  type Trigger,
} from '../definitions/modifier.ts';
import { NO_TAGS, suitsTags } from '../definitions/shared.ts';
import type { Readings } from '../readings/readings.ts';
import { AT_IMPACT, OWN, type Scope, type StatLine } from '../readings/scope.ts';
import { Stat, StatTotal } from './stats.ts';

const heldColumns = () => ({
  stacks: ints(NOT_NEGATIVE),
  level: ints(LEVEL),
  /** The strongest applier's, or NONE for one that the game added with no source. */
  cast: ints(),
  /** 1 while its `if` does not hold. */
  isOff: ints(),
  /** For one that `isLive`: a digest of what its readings came to when they were last looked at. */
  digest: ints(),
});

/** A trigger that an actor holds, at the level of its modifier. */
export interface HeldTrigger {
  readonly id: number;
  readonly level: number;
  readonly stacks: number;
  /** The row of its modifier. */
  readonly row: number;
  readonly settings: ReturnType<Trigger['at']> & Derived;
}

class KeptTotal extends StatTotal {
  /** The `Summary.version` and the tags that it was summed for. */
  version = -1;
  tags = NO_TAGS;
  slot = NONE;
  /** For one that reads its holder: the `Readings.epoch` that it holds for. */
  epoch = -1;
}

/** What follows from one actor's modifiers. Each piece is worked out when first asked for. It is never saved. */
class Summary {
  /** It goes up whenever the modifiers change. */
  version = 0;
  /** By stat. */
  readonly totals: (KeptTotal | undefined)[];
  /** By event. */
  readonly triggers: (readonly HeldTrigger[] | undefined)[] = TRIGGER_EVENTS.map(() => undefined);

  constructor(statCount: number) {
    this.totals = Array.from({ length: statCount }, () => undefined);
  }

  outdate(): void {
    this.version++;
    this.triggers.fill(undefined);
  }
}

const NO_CHANGE = new KeptTotal();

/** The modifiers that actors hold, with their stat totals and triggers kept ready. Only `Modifiers` changes them. */
export class HeldModifiers extends SlottedRecords<ReturnType<typeof heldColumns>> {
  /** By actor, so that most are never looked at further. `triggerEvents` has a bit for each event. */
  private readonly Holder;
  /** By the row of an actor's first modifier, since those are packed and entities are not. */
  private readonly summaries: Summary[] = [];
  /** By a modifier's node id: the events that its triggers are `on`, as bits. */
  private readonly eventsByNode: Int32Array;
  /** The actors that hold a modifier that `isLive`. */
  readonly watched = new RowSet();
  private readonly atImpact = new StatTotal();
  private readonly content: ContentIndex;
  private readonly readings: Readings;
  readonly lineage: Lineage;
  private readonly merged = new StatTotal();

  constructor(core: Core, content: ContentIndex, readings: Readings, lineage: Lineage) {
    super(core, 'Modifier', heldColumns());
    this.lineage = lineage;
    this.content = content;
    this.readings = readings;
    this.Holder = core.bodies.family.component('Holder', { shapesCasts: ints(), triggerEvents: ints() });
    this.eventsByNode = Int32Array.from(content.catalog.nodes, triggerEventsOf);
    core.store.afterRestore(() => {
      for (const summary of this.summaries) summary.outdate();
      this.watched.clear();
      if (!content.reads(OWN)) return;
      for (const row of this.rows)
        if (this.columns.node[row] !== NONE && this.settingsOf(row).isLive)
          this.watched.add(this.columns.actor[row]);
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

  /** Whether an actor's casts need a stat snapshot. */
  shapesCasts(actor: number): boolean {
    return this.Holder.shapesCasts[actor] === 1 || this.lineage.lenderOf(actor) !== NONE;
  }

  /** `event` is one of `On`. */
  hasTrigger(actor: number, event: number): boolean {
    return (this.Holder.triggerEvents[actor] & (1 << event)) !== 0;
  }

  /** Oldest first. A change to the actor's modifiers makes a new list, and leaves this one alone. */
  triggersOf(actor: number, event: number): readonly HeldTrigger[] {
    const { triggers } = this.summaryOf(actor);
    triggers[event] ??= this.listTriggers(actor, event);
    return triggers[event];
  }

  /** The sum of an actor's lines that apply to a skill with these tags. It holds until the next call for that stat. */
  total(actor: number, stat: number, tags: readonly string[], slot = NONE): Readonly<StatTotal> {
    if (this.first(actor) === NONE) return NO_CHANGE;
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
      total.include(line, stacks);
      return true;
    }
    const scope = impact ?? readings.open(this.columns.actor[row], stacks);
    scope.stacks = stacks;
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
    Holder.shapesCasts[actor] = Holder.triggerEvents[actor] = 0;
    this.watched.delete(actor);
    for (let row = this.first(actor); row !== NONE; row = next[row]) {
      if (this.settingsOf(row).isLive) this.watched.add(actor);
      if (shapesCasts(this.settingsOf(row))) Holder.shapesCasts[actor] = 1;
      Holder.triggerEvents[actor] |= this.eventsByNode[node[row]];
    }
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
    const { level, stacks, next } = this.columns;
    const list: HeldTrigger[] = [];
    for (let row = this.first(actor); row !== NONE; row = next[row]) {
      if (!this.isOn(row)) continue;
      for (const trigger of this.settingsOf(row).triggers) {
        const settings = trigger.at(level[row]);
        if (settings.on === TRIGGER_EVENTS[event])
          list.push({ id: trigger.id, level: level[row], stacks: stacks[row], row, settings });
      }
    }
    return list;
  }
}

/** Slows and armour are common on enemies, and need no stat snapshot. */
export function shapesCasts({ stats, shots }: ModifierSettings): boolean {
  for (let i = 0; i < stats.length; i++) {
    if (stats[i].stat !== Stat.moveSpeed && stats[i].stat !== Stat.damageTaken) return true;
  }
  return shots !== undefined;
}

function triggerEventsOf(node: ContentNode): number {
  if (!(node instanceof Definition && node.section === 'modifier')) return 0;
  const { triggers } = (node as ModifierDefinition).at(1);
  return triggers.reduce((bits, trigger) => bits | (1 << On[trigger.at(1).on]), 0);
}
