import { NONE } from '@fusillade/ecs-core';
import { AT_TARGET, type Use } from '../casting/use.ts';
import { TRIGGER_EVENTS, type Trigger, type TriggerEvent } from '../definitions/modifier.ts';
import { suitsTags } from '../definitions/shared.ts';
import type { Fight } from '../fight.ts';

/** Each event's place in TRIGGER_EVENTS. */
export const On = Object.fromEntries(TRIGGER_EVENTS.map((name, i) => [name, i])) as Record<
  TriggerEvent,
  number
>;

/** Rolls triggers, and queues the casts of those that fire. Nothing is cast from here, so nothing recurses. */
export class Triggers {
  /** Multiplies the chance of `hit`, `crit` and `hurt`. */
  coefficient = 1;
  private readonly fight: Fight;

  constructor(fight: Fight) {
    this.fight = fight;
  }

  /** Something that `use` did has happened to `holder`, or by its hand. `other` may be NONE. */
  notify(holder: number, event: number, other: number, use: Use): void {
    if (holder !== NONE && this.fight.modifiers.hasTrigger(holder, event))
      this.rollAll(holder, event, other, use);
  }

  private rollAll(holder: number, event: number, other: number, use: Use): void {
    const { modifiers } = this.fight;
    for (let row = modifiers.held.first(holder); row !== NONE; row = modifiers.held.columns.next[row]) {
      if (!modifiers.reactsTo(row, event)) continue;
      const { triggers } = modifiers.settingsOf(row);
      const level = modifiers.held.columns.level[row];
      for (let i = 0; i < triggers.length; i++) {
        const trigger = triggers[i];
        if (trigger.at(1).on !== TRIGGER_EVENTS[event] || !this.rolls(holder, trigger, level, use)) continue;
        this.fire(holder, trigger, level, other, use);
      }
    }
  }

  private rolls(holder: number, trigger: Trigger, level: number, use: Use): boolean {
    const { fight } = this;
    const { casts, lockouts, core } = fight;
    const { on, tags, chance, cooldown } = trigger.at(level);
    if (!suitsTags(tags, fight.tagsOf(casts.Cast.skill[use.cast]))) return false;
    if (cooldown > 0 && lockouts.isLocked(holder, trigger.id)) return false;
    if (!startsAfresh(on) && casts.descendsFromTrigger(use.cast, trigger.id, holder)) return false;
    if (!core.random.roll(chance * (startsAfresh(on) || on === 'cast' ? 1 : this.coefficient))) return false;
    if (cooldown > 0) {
      const lockout = lockouts.lock(holder, trigger.id);
      lockouts.columns.until[lockout] = core.clock.now + cooldown;
    }
    return true;
  }

  private fire(holder: number, trigger: Trigger, level: number, other: number, cause: Use): void {
    const { casts, uses, procs, slots } = this.fight;
    const { on, skill, from } = trigger.at(level);
    const cast = casts.begin(holder, skill.id, level, skill.id);
    const slot = slots.obtain(holder, skill.id);
    casts.Cast.serial[cast] = slots.columns.casts[slot]++;
    casts.Cast.marker[cast] = trigger.id;
    if (!startsAfresh(on)) {
      casts.Cast.parent[cast] = casts.retain(cause.cast);
      casts.Cast.lag[cast] = casts.Cast.lag[cause.cast];
    }
    const use = uses.open(cast);
    uses.standAt(use, holder);
    use.anchored = on !== 'death';
    use.chained = true;
    uses.setTarget(use, other);
    if (on === 'cast') {
      use.aim = cause.aim;
      use.spot.copy(cause.spot);
      use.heading.copy(cause.heading);
    } else if (on !== 'death' && other !== NONE) {
      use.aim = AT_TARGET;
      this.fight.core.bodies.locate(other, use.spot);
      use.heading.pointAlong(use.origin, use.spot);
    }
    if (from === 'other' && other !== NONE) uses.leaveFrom(use, other);
    procs.enqueue(use, skill.id);
    uses.close();
  }
}

/** A death uses up an actor, so a chain of them ends by itself and needs no ancestry. */
const startsAfresh = (on: TriggerEvent) => on === 'kill' || on === 'death';
