import { type Core, NONE, Reads } from '@fusillade/ecs-core';
import type { Casts } from '../casting/casts.ts';
import { BY_MODIFIER, type Vitals } from '../damage/vitals.ts';
import type { ContentIndex } from '../definitions/catalog.ts';
import type { ModifierDefinition, ModifierSettings } from '../definitions/modifier.ts';
import { NO_TAGS, shareTag } from '../definitions/shared.ts';
import type { EffectRunner } from '../effects/runner.ts';
import type { Feature, Holding, Hooks } from '../feature.ts';
import type { Invocations } from '../invocations/invocations.ts';
import { Pulses } from '../invocations/pulses.ts';
import type { Readings } from '../readings/readings.ts';
import { Application, WaitingApplications } from './applications.ts';
import { type ModifierEndReason, modifierEvents } from './events.ts';
import { type HeldModifiers, shapesCasts } from './held.ts';
import type { StatSnapshots } from './snapshots.ts';
import { Stat } from './stats.ts';
import { Watcher } from './watcher.ts';

export const MOST_STACKS = 1e6;
const FASTEST_PACE = 1e6;

interface Needs {
  core: Core;
  content: ContentIndex;
  hooks: Hooks;
  readings: Readings;
  held: HeldModifiers;
  vitals: Vitals;
  snapshots: StatSnapshots;
  casts: Casts;
  invocations: Invocations;
  runner: EffectRunner;
}

/** Adds, pulses and ends the items, buffs and ailments that actors hold. */
export class Modifiers implements Feature {
  readonly tables: Feature['tables'] = {
    Modifier: { definitions: { node: 'modifier' }, optionalLinks: { cast: 'Cast', slot: 'SlotName' } },
  };
  readonly holdings: Holding[] = [
    {
      kind: 'modifier',
      table: 'Modifier',
      field: 'node',
      handleOf: (row) => this.parts.core.entities.Entity.handle[this.held.columns.actor[row]],
      drop: (row) => {
        // The definition is gone, so there is no telling whether it had stats.
        this.parts.hooks.buildChanged(this.held.columns.actor[row]);
        this.end(row, 'removed');
      },
    },
  ];
  readonly channels;
  readonly includes;
  readonly pulses: Pulses;
  readonly watcher: Watcher;
  private readonly waiting: WaitingApplications;
  private readonly incoming = new Application();
  private readonly present = new Application();
  private readonly held: HeldModifiers;
  private readonly parts: Needs;

  constructor(parts: Needs) {
    const { core } = parts;
    this.parts = parts;
    this.held = parts.held;
    this.waiting = new WaitingApplications(core, parts.casts);
    this.includes = [this.waiting];
    this.watcher = new Watcher(parts, (row) =>
      this.spread(this.held.columns.actor[row], this.held.settingsOf(row)),
    );
    this.channels = core.log.channels(modifierEvents);
    this.pulses = new Pulses(core, 'Modifier', this.held.rows, {
      pulse: (row) => this.pulse(row),
      end: (row) => this.expire(row),
    });
  }

  /** Adds stacks to a living actor. The strongest application holds, and others wait. False if the actor is immune. */
  add(
    actor: number,
    modifier: ModifierDefinition,
    level: number,
    applier: number,
    stacks = 1,
    slot = NONE,
  ): boolean {
    const { held, incoming } = this;
    const { casts, core } = this.parts;
    const settings = modifier.at(level);
    if (this.isImmune(actor, settings)) return false;
    const isNew = held.find(actor, modifier.id, slot) === NONE;
    const row = isNew
      ? this.start(actor, modifier, settings, applier, slot)
      : held.find(actor, modifier.id, slot);
    incoming.level = level;
    incoming.cast = settings.periodic && applier !== NONE ? casts.periodic(applier, modifier.id) : NONE;
    incoming.endsAt =
      settings.duration === undefined
        ? Infinity
        : core.clock.now + settings.duration * casts.factor(applier, Stat.duration);
    // The game sets the level of an item, or of anything that it fits to a slot, as it likes.
    if (isNew || slot !== NONE || (settings.duration === undefined && applier === NONE)) {
      casts.release(held.columns.cast[row]);
      this.hold(row, incoming, stacks);
    } else this.hold(row, this.waiting.contest(actor, modifier, this.applicationOf(row), incoming), stacks);
    if (isNew && settings.immuneTo.length > 0 && held.isOn(row)) this.cleanse(actor, row);
    return true;
  }

  /** When the last application of a held modifier runs out. */
  endOf(row: number): number {
    const { actor, node, slot } = this.held.columns;
    if (slot[row] !== NONE) return this.pulses.columns.endsAt[row];
    return Math.max(this.pulses.columns.endsAt[row], this.waiting.lastEnd(actor[row], node[row]));
  }

  removeStack(row: number): void {
    const { actor, stacks } = this.held.columns;
    if (stacks[row] === 1) this.end(row, 'removed');
    else {
      stacks[row]--;
      this.refresh(actor[row], this.held.settingsOf(row));
    }
  }

  /** The dead lose their buffs and ailments, and keep their items. */
  actorDied(actor: number): void {
    const { held, pulses } = this;
    for (let row = held.first(actor); row !== NONE; row = held.columns.next[row]) {
      if (pulses.columns.endsAt[row] !== Infinity) this.end(row, 'death');
      else pulses.columns.dueAt[row] = pulses.columns.interval[row] = Infinity;
    }
  }

  actorRemoved(actor: number): void {
    while (this.held.first(actor) !== NONE) this.end(this.held.first(actor), 'removed');
  }

  /** Actors follow their edited modifiers. Shots and zones keep the stats that they were cast with. */
  contentChanged(): void {
    const { core, snapshots, hooks } = this.parts;
    for (const actor of core.bodies.rows) {
      snapshots.forget(actor);
      this.reread(actor);
      this.watcher.review(actor);
      hooks.castRateChanged(actor);
    }
  }

  /** What is left of a duration stands. */
  private reread(actor: number): void {
    const { held, pulses } = this;
    const isAlive = this.parts.core.bodies.isAlive(actor);
    for (let row = held.first(actor); row !== NONE; row = held.columns.next[row]) {
      const settings = this.held.settingsOf(row);
      held.columns.stacks[row] = Math.min(held.columns.stacks[row], mostStacks(settings));
      if (!settings.if) held.columns.isOff[row] = 0;
      if (!isAlive || !settings.periodic) continue;
      pulses.retime(row, settings.periodic);
      pulses.plan(row);
    }
    this.summarise(actor);
  }

  private start(
    actor: number,
    modifier: ModifierDefinition,
    settings: ModifierSettings,
    applier: number,
    slot: number,
  ): number {
    const { core, casts } = this.parts;
    const row = this.held.attach(actor, modifier.id, slot);
    this.pulses.open(row);
    if (settings.periodic) this.pulses.columns.interval[row] = settings.periodic.interval;
    const { modifierStart } = this.channels;
    if (modifierStart.wanted) {
      const target = core.entities.Entity.handle[actor];
      modifierStart.send({
        target,
        modifier: modifier.name,
        source: casts.Cast.owner[applier],
        kind: core.bodies.Body.kind[actor],
        slot: casts.slotNames.nameOf(slot),
      });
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

  /** Puts an application in force, taking over its reference to its cast. The times of its pulses do not move. */
  private hold(row: number, application: Application, addedStacks: number): void {
    const { pulses } = this;
    const { actor, level, stacks, cast } = this.held.columns;
    const settings = this.held.definitionOf(row).at(application.level);
    const total = Math.min(mostStacks(settings), stacks[row] + addedStacks);
    const hasChanged = total !== stacks[row] || application.level !== level[row];
    stacks[row] = total;
    level[row] = application.level;
    cast[row] = application.cast;
    pulses.columns.endsAt[row] = application.endsAt;
    if (settings.periodic) pulses.retime(row, settings.periodic);
    pulses.plan(row);
    if (hasChanged && settings.isLive) this.watcher.update(row);
    if (hasChanged) this.refresh(actor[row], settings);
  }

  private expire(row: number): void {
    const { actor, cast } = this.held.columns;
    const successor =
      this.held.columns.slot[row] === NONE &&
      this.waiting.takeStrongest(actor[row], this.held.definitionOf(row));
    if (successor) {
      this.parts.casts.release(cast[row]);
      this.hold(row, successor, 0);
    } else this.end(row, 'expired');
  }

  /** Ends every stack and application of a held modifier. */
  end(row: number, reason: ModifierEndReason): void {
    const { core, casts } = this.parts;
    const actor = this.held.columns.actor[row];
    const { modifierEnd } = this.channels;
    if (modifierEnd.wanted) {
      const target = core.entities.Entity.handle[actor];
      modifierEnd.send({
        target,
        modifier: this.held.definitionOf(row).name,
        reason,
        kind: core.bodies.Body.kind[actor],
        slot: casts.slotNames.nameOf(this.held.columns.slot[row]),
      });
    }
    casts.release(this.held.columns.cast[row]);
    if (this.held.columns.slot[row] === NONE) this.waiting.dropAll(actor, this.held.columns.node[row]);
    this.held.detach(row);
    this.refresh(actor, this.held.settingsOf(row));
  }

  private pulse(row: number): void {
    const { parts } = this;
    const { casts, invocations } = parts;
    const { actor, cast, node, level, stacks } = this.held.columns;
    const holder = actor[row];
    if (!this.held.isOn(row)) return;
    const isOwn = cast[row] === NONE;
    const use = invocations.open(
      isOwn
        ? casts.begin(holder, NONE, level[row], node[row], this.held.columns.slot[row])
        : casts.retain(cast[row]),
    );
    casts.Cast.serial[use.cast] = this.pulses.columns.count[row] - 1;
    if (parts.content.reads(Reads.stacks)) {
      // Other holders may share the applier's cast.
      const shared = use.cast;
      use.cast = casts.withTeam(shared, casts.Cast.team[shared]);
      casts.release(shared);
      casts.facts.give(use.cast).stacks[use.cast] = stacks[row];
    }
    invocations.standAt(use, holder);
    invocations.setTarget(use, holder);
    use.anchored = invocations.casterOf(use) === holder;
    invocations.reanchor(use);
    use.scale = stacks[row];
    use.periodic = true;
    use.sourceless = isOwn;
    parts.runner.runAll(this.held.settingsOf(row).periodic?.effects ?? [], use);
    invocations.close();
  }

  private isImmune(actor: number, { tags }: ModifierSettings): boolean {
    const { held } = this;
    if (tags.length === 0) return false;
    for (let row = held.first(actor); row !== NONE; row = held.columns.next[row]) {
      if (held.isOn(row) && shareTag(this.held.settingsOf(row).immuneTo, tags)) return true;
    }
    return false;
  }

  private cleanse(actor: number, ward: number): void {
    const { held } = this;
    for (let row = held.first(actor); row !== NONE; row = held.columns.next[row]) {
      if (row !== ward && shareTag(this.held.settingsOf(ward).immuneTo, this.held.settingsOf(row).tags))
        this.end(row, 'removed');
    }
  }

  private refresh(actor: number, changed: ModifierSettings): void {
    this.spread(actor, changed);
    this.watcher.review(actor);
  }

  /** Tells all that depends on a modifier that it has changed. */
  private spread(actor: number, changed: ModifierSettings): void {
    this.summarise(actor);
    if (!shapesCasts(changed)) return;
    this.parts.snapshots.forget(actor);
    this.parts.hooks.buildChanged(actor);
    if (changesCastRate(changed)) this.parts.hooks.castRateChanged(actor);
  }

  /** Works out again, from nothing, all that follows from an actor's modifiers. */
  private summarise(actor: number): void {
    const { held, parts } = this;
    const { Body } = parts.core.bodies;
    const { Guard } = parts.vitals;
    held.changed(actor);
    Guard.invulnerable[actor] &= ~BY_MODIFIER;
    Body.intangible[actor] &= ~BY_MODIFIER;
    for (let row = held.first(actor); row !== NONE; row = held.columns.next[row]) {
      const settings = this.held.settingsOf(row);
      if (!held.isOn(row)) continue;
      if (settings.invulnerable) Guard.invulnerable[actor] |= BY_MODIFIER;
      if (settings.intangible) Body.intangible[actor] |= BY_MODIFIER;
    }
    const pace = held.total(actor, Stat.moveSpeed, NO_TAGS).apply(1);
    Body.pace[actor] = Math.max(0, Math.min(FASTEST_PACE, pace));
    parts.hooks.modifiersChanged(actor);
  }
}

function mostStacks({ maxStacks, duration }: ModifierSettings): number {
  return maxStacks ?? (duration === undefined ? MOST_STACKS : 1);
}

function changesCastRate({ stats }: ModifierSettings): boolean {
  for (let i = 0; i < stats.length; i++) if (stats[i].stat === Stat.castRate) return true;
  return false;
}
