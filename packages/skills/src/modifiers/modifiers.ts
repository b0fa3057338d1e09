import { type Core, NONE, type RowList } from '@fusillade/ecs-core';
import type { Casts } from '../casting/casts.ts';
import type { Shields } from '../damage/shields.ts';
import type { Vitals } from '../damage/vitals.ts';
import type { ContentIndex } from '../definitions/catalog.ts';
import { type ModifierDefinition, type ModifierSettings, On } from '../definitions/modifier.ts';
import type { EffectRunner } from '../effects/runner.ts';
import type { Feature, Holding, Hooks } from '../feature.ts';
import type { Invocations } from '../invocations/invocations.ts';
import { Pulses } from '../invocations/pulses.ts';
import type { Budget } from '../procs/budget.ts';
import type { Readings } from '../readings/readings.ts';
import { Application, type Dose } from './applications.ts';
import { Consequences } from './consequences.ts';
import { type ModifierEndReason, modifierEvents } from './events.ts';
import type { HeldModifiers } from './held.ts';
import { Cleansing, isImmune } from './immunity.ts';
import { runPeriodicEffects } from './periodic.ts';
import type { Potency } from './potency.ts';
import { refit } from './refit.ts';
import type { StatSnapshots } from './snapshots.ts';
import { Stacking } from './stacking.ts';
import { mostStacks } from './stacks.ts';
import { Stat } from './stats.ts';
import type { StatTotals } from './totals.ts';
import type { Triggers } from './triggers.ts';
import { Watcher } from './watcher.ts';

/** How many times one application may set off `gained`. */
const MOST_GAINS = 1000;
/** Of one modifier with independent stacks, on one actor. */
const MOST_APPLICATIONS = 500;
const ONE_STACK: Dose = {};

interface Needs {
  core: Core;
  content: ContentIndex;
  hooks: Hooks;
  readings: Readings;
  held: HeldModifiers;
  totals: StatTotals;
  vitals: Vitals;
  snapshots: StatSnapshots;
  casts: Casts;
  invocations: Invocations;
  budget: Budget;
  runner: EffectRunner;
  found: RowList;
  shields: Shields;
  triggers: Triggers;
  potency: Potency;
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
  readonly stacking: Stacking;
  readonly watcher: Watcher;
  readonly consequences: Consequences;
  readonly cleansing: Cleansing;
  private readonly incoming = new Application();
  private readonly held: HeldModifiers;
  private readonly parts: Needs;

  constructor(parts: Needs) {
    const { core } = parts;
    this.parts = parts;
    this.held = parts.held;
    this.cleansing = new Cleansing(core.store, parts.held, (row) => this.end(row, 'removed'));
    this.consequences = new Consequences(parts, this.cleansing);
    this.watcher = new Watcher(parts, (row) =>
      this.consequences.propagate(this.held.columns.actor[row], this.held.settingsOf(row)),
    );
    this.channels = core.log.channels(modifierEvents);
    this.pulses = new Pulses(core, 'Modifier', this.held.rows, {
      pulse: (row) => runPeriodicEffects(row, this.pulses.columns.count, parts),
      end: (row) => this.expire(row),
    });
    this.stacking = new Stacking(
      { core, casts: parts.casts, held: parts.held, potency: parts.potency, pulses: this.pulses },
      (row, count) => this.removeStacks(row, count),
    );
    this.includes = [this.stacking];
  }

  /** Adds stacks to a living actor. False if it is immune. `applier` is a cast, or NONE. */
  add(
    actor: number,
    modifier: ModifierDefinition,
    level: number,
    applier: number,
    dose = ONE_STACK,
    slot = NONE,
  ): boolean {
    const { held, incoming } = this;
    const { casts, core, triggers } = this.parts;
    const settings = modifier.at(level);
    const { stacks = 1, duration = settings.duration } = dose;
    if (isImmune(held, actor, settings)) return false;
    const hasGainedTrigger = held.answers(modifier, On.gained);
    const isIndependent = settings.stacking === 'independent';
    // A `gained` trigger sees each stack arrive, and may take them away again or bring on an immunity.
    for (let turn = 1, left = stacks, row = NONE; left > 0 && core.bodies.isAlive(actor); turn++) {
      if (turn > 1 && isImmune(held, actor, settings)) break;
      const count = hasGainedTrigger && turn < MOST_GAINS ? 1 : left;
      left -= count;
      incoming.level = level;
      incoming.cast = this.castOf(modifier, applier);
      incoming.endsAt =
        duration === undefined
          ? Infinity
          : core.clock.now + duration * casts.line(applier, Stat.duration).asFactor().factor;
      const existing = isIndependent
        ? this.rowToJoin(row, actor, modifier.id, slot)
        : held.find(actor, modifier.id, slot);
      row = existing || this.start(actor, modifier, settings, applier, slot);
      const isGained = isIndependent
        ? this.applyIndependent(row, applier, count)
        : this.apply(row, applier, count);
      if (!hasGainedTrigger || !isGained) continue;
      const cast = this.castOf(modifier, applier);
      triggers.onOwn(actor, On.gained, modifier, cast, slot, held.columns.level[row]);
      casts.release(cast);
    }
    return true;
  }

  /** Takes some stacks of a modifier away, those that end soonest first. */
  remove(actor: number, modifier: number, count: number, slot = NONE): void {
    const { stacks } = this.held.columns;
    for (
      let left = Math.floor(count), row = this.soonest(actor, modifier, slot);
      left > 0 && row !== NONE;
      row = this.soonest(actor, modifier, slot)
    ) {
      const taken = Math.min(left, stacks[row]);
      left -= taken;
      this.removeStacks(row, taken);
    }
  }

  /** The same for each modifier that has a tag. */
  removeTagged(actor: number, tag: string, count: number): void {
    const { held } = this;
    const { found } = this.parts;
    const first = found.length;
    for (let row = held.first(actor); row !== NONE; row = held.columns.next[row]) {
      const node = held.columns.node[row];
      if (held.settingsOf(row).tags.includes(tag) && held.find(actor, node) === row) found.push(node);
    }
    for (let i = first; i < found.length; i++) this.remove(actor, found.rows[i], count);
    found.length = first;
  }

  /** The dead lose their buffs and ailments, and keep their items. */
  actorDied(actor: number): void {
    const { held, pulses } = this;
    for (let row = held.first(actor); row !== NONE; row = held.columns.next[row]) {
      if (this.stacking.endOf(row) !== Infinity) {
        this.end(row, 'death');
        continue;
      }
      this.stacking.timedStacks.end(row);
      // An item may be waiting under stronger applications that have an end.
      while (held.rows.has(row) && pulses.columns.endsAt[row] !== Infinity) this.expire(row);
      pulses.columns.dueAt[row] = pulses.columns.interval[row] = Infinity;
    }
  }

  actorRemoved(actor: number): void {
    while (this.held.first(actor) !== NONE) this.end(this.held.first(actor), 'removed');
  }

  /** Actors follow their edited modifiers. Shots and zones keep the stats that they were cast with. */
  contentChanged(): void {
    const { core, snapshots, hooks } = this.parts;
    const actors = core.bodies.rows;
    // Conditions come before each pass that may resize an actor, since a `maxHealth` line that was on for a moment would heal.
    this.watcher.updateAll(actors);
    for (const actor of actors) {
      snapshots.forget(actor);
      refit(actor, this, this.parts);
    }
    this.watcher.updateAll(actors);
    for (const actor of actors) {
      this.consequences.summarise(actor);
      this.cleansing.recheck(actor);
      this.watcher.review(actor);
      hooks.castRateChanged(actor);
    }
    while (this.cleansing.checkNext());
  }

  /** The cast that an application keeps, if its modifier ever acts in its applier's name. */
  private castOf(modifier: ModifierDefinition, applier: number): number {
    const { held } = this;
    const acts =
      modifier.at(1).periodic || held.answers(modifier, On.gained) || held.answers(modifier, On.expired);
    return acts && applier !== NONE ? this.parts.casts.periodic(applier, modifier.id) : NONE;
  }

  /** The row that an independent application's earlier stacks made, if it is still there. Otherwise NONE. */
  private rowToJoin(row: number, actor: number, modifier: number, slot: number): number {
    const { columns, rows } = this.held;
    const isSame =
      rows.has(row) &&
      columns.actor[row] === actor &&
      columns.node[row] === modifier &&
      columns.slot[row] === slot;
    return isSame && this.pulses.columns.endsAt[row] === this.incoming.endsAt ? row : NONE;
  }

  /** Puts `incoming` on a row. False if no stack is new. */
  private apply(row: number, applier: number, stacks: number): boolean {
    const { held, incoming } = this;
    const actor = held.columns.actor[row];
    const before = held.columns.stacks[row];
    this.putInForce(row, this.stacking.admit(row, incoming, stacks, applier !== NONE), stacks);
    const isGained = held.columns.stacks[row] > before;
    if (before === 0) this.cleansing.applyWard(actor, row);
    return isGained;
  }

  /** The same for independent stacks. At `maxStacks` one replaces another, and is still new. */
  private applyIndependent(row: number, applier: number, stacks: number): true {
    const { held } = this;
    const { current, max } = this.parts.vitals.Health;
    const actor = held.columns.actor[row];
    const slot = held.columns.slot[row];
    const modifier = held.definitionOf(row);
    const most = mostStacks(modifier.at(this.incoming.level));
    const health = current[actor];
    const maxHealth = max[actor];
    this.apply(row, applier, stacks);
    this.trim(actor, modifier.id, most, slot);
    // Until the trim there was a stack too many. Only what is left of a rise in `maxHealth` adds health.
    if (current[actor] > health) {
      current[actor] = Math.min(current[actor], health + Math.max(0, max[actor] - maxHealth));
      this.watcher.review(actor);
    }
    return true;
  }

  /** Keeps independent stacks within their limits. */
  trim(actor: number, modifier: number, most: number, slot: number): void {
    const { held } = this;
    let rows = 0;
    for (let row = held.first(actor); row !== NONE; row = held.columns.next[row])
      if (held.columns.node[row] === modifier && held.columns.slot[row] === slot) rows++;
    if (rows > MOST_APPLICATIONS) this.end(this.soonest(actor, modifier, slot), 'removed');
    this.remove(actor, modifier, held.stacksOf(actor, modifier, slot) - most, slot);
  }

  /** The row of a modifier that ends soonest, or NONE. */
  private soonest(actor: number, modifier: number, slot: number): number {
    const { node, next } = this.held.columns;
    const { endsAt } = this.pulses.columns;
    let best = NONE;
    for (let row = this.held.first(actor); row !== NONE; row = next[row])
      if (
        node[row] === modifier &&
        this.held.columns.slot[row] === slot &&
        (best === NONE || endsAt[row] < endsAt[best])
      )
        best = row;
    return best;
  }

  private removeStacks(row: number, count: number): void {
    const { actor, stacks } = this.held.columns;
    if (count === stacks[row]) this.end(row, 'removed');
    else {
      this.parts.shields.dropStacks(row, count);
      this.held.setStacks(row, stacks[row] - count);
      const former = this.held.settingsOf(row);
      const permanent = this.stacking.fit(row);
      if (permanent) this.putInForce(row, permanent, 0);
      this.refresh(actor[row], former);
      if (permanent && this.parts.shields.isUsedUp(row)) this.end(row, 'removed');
    }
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
    if (modifierStart.wanted && this.held.firstOf(row) === row) {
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

  /** The row takes over the application's reference to its cast. The times of its pulses do not move. */
  private putInForce(row: number, application: Application, addedStacks: number): void {
    const { pulses } = this;
    const { actor, level, stacks, cast } = this.held.columns;
    const settings = this.held.definitionOf(row).at(application.level);
    const total = Math.min(this.stacking.capacity(row, application.level), stacks[row] + addedStacks);
    const hasChanged = total !== stacks[row] || application.level !== level[row];
    if (stacks[row] > 0) this.parts.shields.dropStacks(row, stacks[row] + addedStacks - total);
    this.held.setStacks(row, total);
    level[row] = application.level;
    cast[row] = application.cast;
    pulses.columns.endsAt[row] = application.endsAt;
    if (settings.periodic) pulses.retime(row, settings.periodic);
    pulses.plan(row);
    if (hasChanged && settings.readsHolder) this.watcher.update(row);
    if (hasChanged) this.refresh(actor[row], settings);
    else if (settings.absorb) this.watcher.review(actor[row]);
  }

  private expire(row: number): void {
    const { actor, cast, slot, level } = this.held.columns;
    const successor = this.stacking.succeed(row);
    if (successor) {
      this.putInForce(row, successor, 0);
      if (this.parts.shields.isUsedUp(row)) this.end(row, 'removed');
    } else {
      const modifier = this.held.definitionOf(row);
      if (this.held.answers(modifier, On.expired))
        this.parts.triggers.onOwn(actor[row], On.expired, modifier, cast[row], slot[row], level[row]);
      this.end(row, 'expired');
    }
  }

  /** Ends all the stacks of a row, and the applications that wait under it. */
  end(row: number, reason: ModifierEndReason): void {
    const { core, casts } = this.parts;
    const actor = this.held.columns.actor[row];
    const { modifierEnd } = this.channels;
    this.held.detach(row);
    if (modifierEnd.wanted && this.held.firstOf(row) === NONE) {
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
    this.stacking.forget(row);
    this.refresh(actor, this.held.settingsOf(row));
  }

  private refresh(actor: number, changed: ModifierSettings): void {
    this.consequences.propagate(actor, changed);
    this.watcher.review(actor);
  }
}
