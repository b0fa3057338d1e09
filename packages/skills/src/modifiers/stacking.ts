import { type Core, NONE } from '@fusillade/ecs-core';
import type { Casts } from '../casting/casts.ts';
import type { Feature } from '../feature.ts';
import type { Pulses } from '../invocations/pulses.ts';
import { Application, WaitingApplications } from './applications.ts';
import type { HeldModifiers } from './held.ts';
import type { Potency } from './potency.ts';
import { mostStacks } from './stacks.ts';
import { type RemoveStacks, TimedStacks } from './timed-stacks.ts';

interface Needs {
  core: Core;
  casts: Casts;
  held: HeldModifiers;
  potency: Potency;
  pulses: Pulses;
}

/** Decides which application of a modifier holds on its row, and keeps those that must wait their turn. */
export class Stacking implements Feature {
  readonly includes;
  readonly timedStacks: TimedStacks;
  private readonly waiting: WaitingApplications;
  private readonly present = new Application();
  private readonly parts: Needs;

  constructor(parts: Needs, removeStacks: RemoveStacks) {
    this.parts = parts;
    this.waiting = new WaitingApplications(parts.core, parts.casts, parts.potency);
    this.timedStacks = new TimedStacks(parts.core, parts.held, removeStacks);
    this.includes = [this.waiting, this.timedStacks];
  }

  /** Before `incoming` adds stacks to a row: returns the application that is to hold. The other waits, or is released. */
  admit(row: number, incoming: Application, stacks: number, hasApplier: boolean): Application {
    const { held } = this.parts;
    const { columns } = held;
    const modifier = held.definitionOf(row);
    const { stacking, duration } = modifier.at(incoming.level);
    const isShared = columns.stacks[row] > 0 && stacking !== 'independent' && columns.slot[row] === NONE;
    if (!isShared) return this.replace(row, incoming);
    // A patch may have given a duration to what is held for good.
    if (duration === undefined || this.isPermanent(row))
      this.timedStacks.note(row, this.endOf(row), stacks, incoming.endsAt);
    // The game sets the level of an item as it likes.
    if (incoming.endsAt === Infinity && !hasApplier && !this.mayWaitUnder(row, incoming)) {
      this.waiting.dropAll(columns.actor[row], modifier.id);
      return this.replace(row, incoming);
    }
    return this.waiting.contest(columns.actor[row], modifier, this.applicationOf(row), incoming);
  }

  /** How many stacks a row may have while an application of some level holds. A timed one's lower `maxStacks` removes no permanent stacks. */
  capacity(row: number, level: number): number {
    const { held } = this.parts;
    const modifier = held.definitionOf(row);
    const most = mostStacks(modifier.at(level));
    const permanent = this.timedStacks.permanentOf(row);
    if (permanent <= most) return most;
    const ownLevel = this.waiting.permanentLevel(held.columns.actor[row], modifier.id) || level;
    return Math.max(most, Math.min(permanent, mostStacks(modifier.at(ownLevel))));
  }

  /** When the application that holds has run out: returns the next in line, if there is one. */
  succeed(row: number): Application | undefined {
    const { held } = this.parts;
    const { actor, slot } = held.columns;
    const successor = slot[row] === NONE && this.waiting.takeStrongest(actor[row], held.definitionOf(row));
    return successor ? this.replace(row, successor) : undefined;
  }

  /** After a row has lost stacks. If the last timed one has gone, returns the permanent application that waited under it. */
  fit(row: number): Application | undefined {
    if (!this.timedStacks.fit(row)) return undefined;
    const { held } = this.parts;
    const permanent = this.waiting.takePermanent(held.columns.actor[row], held.definitionOf(row));
    return permanent && this.replace(row, permanent);
  }

  /** For a row that has ended. */
  forget(row: number): void {
    const { actor, node, slot } = this.parts.held.columns;
    this.timedStacks.forget(row);
    if (slot[row] === NONE) this.waiting.dropAll(actor[row], node[row]);
  }

  /** When the last application of a held modifier runs out. */
  endOf(row: number): number {
    const { actor, node, slot } = this.parts.held.columns;
    const { endsAt } = this.parts.pulses.columns;
    return slot[row] === NONE
      ? Math.max(endsAt[row], this.waiting.lastEnd(actor[row], node[row]))
      : endsAt[row];
  }

  /** The level at which an actor has a modifier for good, whatever timed applications it also has. 0 if it has not. */
  permanentLevel(actor: number, modifier: number, slot: number): number {
    const { held, pulses } = this.parts;
    const { columns } = held;
    for (let row = held.first(actor); row !== NONE; row = columns.next[row]) {
      const isSame = columns.node[row] === modifier && columns.slot[row] === slot;
      if (isSame && pulses.columns.endsAt[row] === Infinity) return columns.level[row];
    }
    return slot === NONE ? this.waiting.permanentLevel(actor, modifier) : 0;
  }

  /** Whether a row has a permanent application, in force or waiting. */
  private isPermanent(row: number): boolean {
    const { actor, node } = this.parts.held.columns;
    const { endsAt } = this.parts.pulses.columns;
    return endsAt[row] === Infinity || this.waiting.permanentLevel(actor[row], node[row]) !== 0;
  }

  private replace(row: number, successor: Application): Application {
    this.parts.casts.release(this.parts.held.columns.cast[row]);
    return successor;
  }

  /** Whether a timed application holds, and `incoming` changes the level of no permanent one under it. */
  private mayWaitUnder(row: number, incoming: Application): boolean {
    const { actor, node } = this.parts.held.columns;
    if (this.parts.pulses.columns.endsAt[row] === Infinity) return false;
    const permanent = this.waiting.permanentLevel(actor[row], node[row]);
    return permanent === 0 || permanent === incoming.level;
  }

  /** The application that holds, in a shared record. */
  private applicationOf(row: number): Application {
    const { present } = this;
    const { held, pulses } = this.parts;
    present.level = held.columns.level[row];
    present.cast = held.columns.cast[row];
    present.endsAt = pulses.columns.endsAt[row];
    return present;
  }
}
