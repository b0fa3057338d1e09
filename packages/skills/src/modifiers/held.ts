import { type Core, floats, ints, LEVEL, NONE, NOT_NEGATIVE, RowSet } from '@fusillade/ecs-core';
import { SlottedRecords } from '../casting/slotted-records.ts';
import type { ContentIndex } from '../definitions/catalog.ts';
import { type ModifierDefinition, type ModifierSettings, TRIGGER_EVENTS } from '../definitions/modifier.ts';
import { Stat } from './stats.ts';
import {
  defencesOf,
  HAS_SHIELD,
  type HeldTrigger,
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
  /** For one that `readsHolder`: a digest of what its readings came to when they were last looked at. */
  digest: ints(),
  /** For a shield: how much of it had been used at `rechargeAt`, from when it refills. */
  shieldSpent: floats(NOT_NEGATIVE),
  rechargeAt: floats(),
});

/** The modifiers that actors hold, indexed by stat and by event. Only `Modifiers` changes them. */
export class HeldModifiers extends SlottedRecords<ReturnType<typeof heldColumns>> {
  /** By actor, so that most are never looked at further. `triggerEvents` has a bit for each event, and `defences` for each holder stat. */
  private readonly Holder;
  /** By actor: a bit for each stat that it has a line for. Stats beyond the 32nd share bits with those before. */
  private readonly Lines;
  /** By the row of an actor's first modifier, since those are packed and entities are not. */
  private readonly summaries: Summary[] = [];
  /** By a modifier's node id: the events that its triggers are `on`, as bits. */
  private readonly eventsByNode: Int32Array;
  /** The last two answers of `stacksOf` for each modifier: for one slot, and for all. Each of its independent rows asks the same. */
  private readonly counts;
  /** The actors that hold a modifier that `readsHolder`, and those with one that `needsPolling`. */
  readonly watched = new RowSet();
  readonly polled = new RowSet();
  private readonly content: ContentIndex;

  constructor(core: Core, content: ContentIndex) {
    super(core, 'Modifier', heldColumns());
    this.content = content;
    this.Holder = core.bodies.family.component('Holder', {
      shapesCasts: ints(),
      triggerEvents: ints(),
      defences: ints(),
    });
    this.Lines = core.bodies.family.scratch({ stats: ints() });
    this.eventsByNode = Int32Array.from(content.catalog.nodes, triggerEventsOf);
    const byNode = () => new Int32Array(2 * content.catalog.nodes.length);
    this.counts = { actor: byNode(), slot: byNode(), stacks: byNode() };
    core.store.afterRestore(() => {
      this.counts.actor.fill(-1);
      for (const summary of this.summaries) summary.outdate();
      this.watched.clear();
      this.polled.clear();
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
    const { counts } = this;
    const { node, slot, stacks, next } = this.columns;
    const kept = 2 * modifier + +(inSlot === undefined);
    if (counts.actor[kept] === actor && counts.slot[kept] === (inSlot ?? NONE)) return counts.stacks[kept];
    let count = 0;
    for (let row = this.first(actor); row !== NONE; row = next[row])
      if (node[row] === modifier && (inSlot ?? slot[row]) === slot[row]) count += stacks[row];
    counts.actor[kept] = actor;
    counts.slot[kept] = inSlot ?? NONE;
    counts.stacks[kept] = count;
    return count;
  }

  setStacks(row: number, stacks: number): void {
    this.columns.stacks[row] = stacks;
    this.forgetCounts(row);
  }

  override detach(row: number): void {
    super.detach(row);
    this.forgetCounts(row);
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

  /** Whether an actor's own modifiers have a line or a `shots` that its casts would freeze. */
  hasCastModifier(actor: number): boolean {
    return this.Holder.shapesCasts[actor] === 1;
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

  /** What has been worked out from an actor's modifiers since they last changed. */
  summaryOf(actor: number): Summary {
    const { summaries } = this;
    const first = this.first(actor);
    while (summaries.length <= first) summaries.push(new Summary(this.content.catalog.stats.length));
    return summaries[first];
  }

  /** The next row that is not just another application like this one. Independent stacks make long runs of those. */
  nextUnlike(row: number): number {
    const { node, level, isOff, next } = this.columns;
    let other = next[row];
    while (
      other !== NONE &&
      node[other] === node[row] &&
      level[other] === level[row] &&
      isOff[other] === isOff[row]
    )
      other = next[other];
    return other;
  }

  /** After any change to an actor's modifiers, their stacks or their levels. */
  changed(actor: number): void {
    const { Holder } = this;
    const { node } = this.columns;
    this.summaryOf(actor).outdate();
    Holder.shapesCasts[actor] =
      Holder.triggerEvents[actor] =
      Holder.defences[actor] =
      this.Lines.stats[actor] =
        0;
    this.watched.delete(actor);
    this.polled.delete(actor);
    for (let row = this.first(actor); row !== NONE; row = this.nextUnlike(row)) {
      const settings = this.settingsOf(row);
      this.index(row);
      if (shapesCasts(settings)) Holder.shapesCasts[actor] = 1;
      Holder.defences[actor] |= defencesOf(settings);
      Holder.triggerEvents[actor] |= this.eventsByNode[node[row]];
    }
  }

  private forgetCounts(row: number): void {
    const kept = 2 * this.columns.node[row];
    this.counts.actor[kept] = this.counts.actor[kept + 1] = -1;
  }

  private index(row: number): void {
    const actor = this.columns.actor[row];
    const { readsHolder, needsPolling, stats } = this.settingsOf(row);
    if (readsHolder) this.watched.add(actor);
    if (needsPolling) this.polled.add(actor);
    for (let i = 0; i < stats.length; i++) this.Lines.stats[actor] |= 1 << stats[i].stat;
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
