import {
  ActorRecords,
  type ContentNode,
  Definition,
  ints,
  LEVEL,
  NONE,
  NOT_NEGATIVE,
} from '@fusillade/ecs-core';
import { BY_MODIFIER } from '../actors/vitals.ts';
import { Pulses } from '../casting/pulses.ts';
import { type ModifierDefinition, type ModifierSettings, TRIGGER_EVENTS } from '../definitions/modifier.ts';
import { shareTag } from '../definitions/shared.ts';
import { runEffects } from '../effects/run.ts';
import type { ModifierEndReason } from '../events.ts';
import type { Fight } from '../fight.ts';
import { Application, WaitingApplications } from './applications.ts';
import { NO_TAGS, Stat } from './stats.ts';

export const MOST_STACKS = 1e6;
const FASTEST_PACE = 1e6;

/** The items, buffs and ailments that actors hold. */
export class Modifiers {
  /** `cast` is the strongest applier's, or NONE for one that the game added with no source. */
  readonly held;
  readonly pulses: Pulses;
  private readonly waiting: WaitingApplications;
  private readonly incoming = new Application();
  private readonly present = new Application();
  /** Summaries of an actor's list, so that most actors never walk it. */
  private readonly Holder;
  /** By a modifier's node id: the events that its triggers are `on`, as bits. */
  private readonly eventsByNode: Int32Array;
  private readonly fight: Fight;

  constructor(fight: Fight) {
    const { core } = fight;
    this.fight = fight;
    this.held = new ActorRecords(core, 'Modifier', {
      stacks: ints(NOT_NEGATIVE),
      level: ints(LEVEL),
      cast: ints(),
    });
    this.waiting = new WaitingApplications(core, fight.casts);
    this.Holder = core.bodies.family.component('Holder', { shapesCasts: ints(), triggerEvents: ints() });
    this.eventsByNode = Int32Array.from(fight.catalog.nodes, triggerEventsOf);
    this.pulses = new Pulses(core, 'Modifier', this.held.rows, {
      pulse: (row) => this.pulse(row),
      end: (row) => this.expire(row),
    });
  }

  definitionOf(row: number): ModifierDefinition {
    return this.fight.node(this.held.columns.node[row]);
  }

  settingsOf(row: number): ModifierSettings {
    return this.definitionOf(row).at(this.held.columns.level[row]);
  }

  shapesCasts(actor: number): boolean {
    return this.Holder.shapesCasts[actor] === 1;
  }

  /** `event` is a place in TRIGGER_EVENTS. */
  hasTrigger(actor: number, event: number): boolean {
    return (this.Holder.triggerEvents[actor] & (1 << event)) !== 0;
  }

  /** The same for one held modifier. */
  reactsTo(row: number, event: number): boolean {
    return (this.eventsByNode[this.held.columns.node[row]] & (1 << event)) !== 0;
  }

  /** Adds stacks to a living actor. The strongest application holds, and others wait. False if the actor is immune. */
  add(actor: number, modifier: ModifierDefinition, level: number, applier: number, stacks = 1): boolean {
    const { held, incoming } = this;
    const { casts, core } = this.fight;
    const settings = modifier.at(level);
    if (this.isImmune(actor, settings)) return false;
    const isNew = held.find(actor, modifier.id) === NONE;
    const row = isNew ? this.start(actor, modifier, settings, applier) : held.find(actor, modifier.id);
    incoming.level = level;
    incoming.cast = settings.periodic && applier !== NONE ? casts.periodic(applier, modifier.id) : NONE;
    incoming.endsAt =
      settings.duration === undefined
        ? Infinity
        : core.clock.now + settings.duration * casts.factor(applier, Stat.duration);
    // The game sets the level of an item as it likes.
    if (isNew || (settings.duration === undefined && applier === NONE)) {
      casts.release(held.columns.cast[row]);
      this.hold(row, incoming, stacks);
    } else this.hold(row, this.waiting.contest(actor, modifier, this.applicationOf(row), incoming), stacks);
    if (isNew && settings.immuneTo.length > 0) this.cleanse(actor, row);
    return true;
  }

  /** When the last application of a held modifier runs out. */
  endOf(row: number): number {
    const { actor, node } = this.held.columns;
    return Math.max(this.pulses.columns.endsAt[row], this.waiting.lastEnd(actor[row], node[row]));
  }

  removeStack(row: number): void {
    const { actor, stacks } = this.held.columns;
    if (stacks[row] === 1) this.end(row, 'removed');
    else {
      stacks[row]--;
      this.refresh(actor[row], this.settingsOf(row));
    }
  }

  /** The dead lose their buffs and ailments, and keep their items. */
  onDeath(actor: number): void {
    const { held, pulses } = this;
    for (let row = held.first(actor); row !== NONE; row = held.columns.next[row]) {
      if (pulses.columns.endsAt[row] !== Infinity) this.end(row, 'death');
      else pulses.columns.dueAt[row] = pulses.columns.interval[row] = Infinity;
    }
  }

  /** After the content has been edited. What is left of a duration stands. */
  reread(actor: number): void {
    const { held, pulses } = this;
    const isAlive = this.fight.core.bodies.isAlive(actor);
    for (let row = held.first(actor); row !== NONE; row = held.columns.next[row]) {
      const settings = this.settingsOf(row);
      held.columns.stacks[row] = Math.min(held.columns.stacks[row], mostStacks(settings));
      if (!isAlive || !settings.periodic) continue;
      pulses.retime(row, settings.periodic);
      pulses.plan(row);
    }
    this.summarise(actor);
  }

  onRemoval(actor: number): void {
    while (this.held.first(actor) !== NONE) this.end(this.held.first(actor), 'removed');
  }

  private start(
    actor: number,
    modifier: ModifierDefinition,
    settings: ModifierSettings,
    applier: number,
  ): number {
    const { core, channels, casts } = this.fight;
    const row = this.held.attach(actor, modifier.id);
    this.pulses.open(row);
    if (settings.periodic) this.pulses.columns.interval[row] = settings.periodic.interval;
    if (channels.modifierStart.wanted) {
      const queue = core.log.write(channels.modifierStart).number(core.entities.Entity.handle[actor]);
      queue.text(modifier.name).number(casts.Cast.owner[applier]);
    }
    return row;
  }

  /** The application that holds, in a shared record. */
  private applicationOf(row: number): Application {
    const { present } = this;
    present.level = this.held.columns.level[row];
    present.cast = this.held.columns.cast[row];
    present.endsAt = this.pulses.columns.endsAt[row];
    return present;
  }

  /** Puts an application in force, taking over its reference to its cast. The pulses keep their beat. */
  private hold(row: number, application: Application, addedStacks: number): void {
    const { pulses } = this;
    const { actor, level, stacks, cast } = this.held.columns;
    const settings = this.definitionOf(row).at(application.level);
    const total = Math.min(mostStacks(settings), stacks[row] + addedStacks);
    const hasChanged = total !== stacks[row] || application.level !== level[row];
    stacks[row] = total;
    level[row] = application.level;
    cast[row] = application.cast;
    pulses.columns.endsAt[row] = application.endsAt;
    if (settings.periodic) pulses.retime(row, settings.periodic);
    pulses.plan(row);
    if (hasChanged) this.refresh(actor[row], settings);
  }

  private expire(row: number): void {
    const { actor, cast } = this.held.columns;
    const successor = this.waiting.takeStrongest(actor[row], this.definitionOf(row));
    if (successor) {
      this.fight.casts.release(cast[row]);
      this.hold(row, successor, 0);
    } else this.end(row, 'expired');
  }

  /** Ends every stack and application of a held modifier. */
  end(row: number, reason: ModifierEndReason): void {
    const { core, channels, casts } = this.fight;
    const actor = this.held.columns.actor[row];
    if (channels.modifierEnd.wanted) {
      const queue = core.log.write(channels.modifierEnd).number(core.entities.Entity.handle[actor]);
      queue.text(this.definitionOf(row).name).text(reason);
    }
    casts.release(this.held.columns.cast[row]);
    this.waiting.dropAll(actor, this.held.columns.node[row]);
    this.held.detach(row);
    this.refresh(actor, this.settingsOf(row));
  }

  private pulse(row: number): void {
    const { fight } = this;
    const { casts, uses } = fight;
    const { actor, cast, node, level, stacks } = this.held.columns;
    const holder = actor[row];
    const isOwn = cast[row] === NONE;
    const use = uses.open(isOwn ? casts.begin(holder, NONE, level[row], node[row]) : casts.retain(cast[row]));
    casts.Cast.serial[use.cast] = this.pulses.columns.count[row] - 1;
    uses.standAt(use, holder);
    uses.setTarget(use, holder);
    use.anchored = fight.ownerOf(use) === holder;
    uses.reanchor(use);
    use.scale = stacks[row];
    use.periodic = use.exempt = true;
    use.sourceless = isOwn;
    runEffects(fight, this.settingsOf(row).periodic?.effects ?? [], use);
    uses.close();
  }

  private isImmune(actor: number, { tags }: ModifierSettings): boolean {
    const { held } = this;
    if (tags.length === 0) return false;
    for (let row = held.first(actor); row !== NONE; row = held.columns.next[row]) {
      if (shareTag(this.settingsOf(row).immuneTo, tags)) return true;
    }
    return false;
  }

  private cleanse(actor: number, ward: number): void {
    const { held } = this;
    for (let row = held.first(actor); row !== NONE; row = held.columns.next[row]) {
      if (row !== ward && shareTag(this.settingsOf(ward).immuneTo, this.settingsOf(row).tags))
        this.end(row, 'removed');
    }
  }

  private refresh(actor: number, changed: ModifierSettings): void {
    this.summarise(actor);
    if (!shapesCasts(changed)) return;
    this.fight.sheets.forget(actor);
    this.fight.followers.requestRetune(actor);
    if (changesCastRate(changed)) this.fight.followCastRate(actor);
  }

  /** Works out again, from nothing, all that follows from an actor's modifiers. */
  private summarise(actor: number): void {
    const { held, Holder, fight } = this;
    const { Body } = fight.core.bodies;
    const { Guard } = fight.vitals;
    Holder.shapesCasts[actor] = Holder.triggerEvents[actor] = 0;
    Guard.invulnerable[actor] &= ~BY_MODIFIER;
    Body.intangible[actor] &= ~BY_MODIFIER;
    for (let row = held.first(actor); row !== NONE; row = held.columns.next[row]) {
      const settings = this.settingsOf(row);
      if (shapesCasts(settings)) Holder.shapesCasts[actor] = 1;
      if (settings.invulnerable) Guard.invulnerable[actor] |= BY_MODIFIER;
      if (settings.intangible) Body.intangible[actor] |= BY_MODIFIER;
      Holder.triggerEvents[actor] |= this.eventsByNode[held.columns.node[row]];
    }
    const pace = fight.statSum.of(actor, Stat.moveSpeed, NO_TAGS).apply(1);
    Body.pace[actor] = Math.max(0, Math.min(FASTEST_PACE, pace));
  }
}

function mostStacks({ maxStacks, duration }: ModifierSettings): number {
  return maxStacks ?? (duration === undefined ? MOST_STACKS : 1);
}

function changesCastRate({ stats }: ModifierSettings): boolean {
  for (let i = 0; i < stats.length; i++) if (stats[i].stat === Stat.castRate) return true;
  return false;
}

/** Slows and armour are common on enemies, and need no sheet. */
function shapesCasts({ stats, shots }: ModifierSettings): boolean {
  for (let i = 0; i < stats.length; i++) {
    if (stats[i].stat !== Stat.moveSpeed && stats[i].stat !== Stat.damageTaken) return true;
  }
  return shots !== undefined;
}

function triggerEventsOf(node: ContentNode): number {
  if (!(node instanceof Definition && node.section === 'modifier')) return 0;
  const { triggers } = (node as ModifierDefinition).at(1);
  return triggers.reduce((bits, trigger) => bits | (1 << TRIGGER_EVENTS.indexOf(trigger.at(1).on)), 0);
}
