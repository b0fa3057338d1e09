import { type Core, FORMULAS, NONE } from '@fusillade/ecs-core';
import type { Casts } from '../casting/casts.ts';
import type { DamageInfo } from '../damage/damage-info.ts';
import type { ContentIndex } from '../definitions/catalog.ts';
import { isOffensive, isOwnEvent, On, startsAfresh } from '../definitions/modifier.ts';
import { shareTag } from '../definitions/shared.ts';
import type { Readings } from '../readings/readings.ts';
import type { Scope } from '../readings/scope.ts';
import type { Scopes } from '../readings/scopes.ts';
import { type Chances, Odds } from './chances.ts';
import type { Lockouts } from './lockouts.ts';
import type { HeldTrigger } from './summary.ts';

/** How many times one dealing of damage may fire an `everyDamage` trigger. */
const MOST_FIRINGS = 100;
/** A share of the step. Ten hits of 0.1 add up to 1, whatever the rounding. */
const TALLY_SLACK = 1e-9;

/** Something that has happened, as triggers see it. */
export interface Occasion {
  /** One of `On`. */
  event: number;
  holder: number;
  /** Who would cast: the holder, or for `gained` and `expired` the applier. Like `other`, it may be NONE. */
  caster: number;
  other: number;
  /** Where there is no damage, it has only the cause, or the health gained. */
  info: DamageInfo;
}

interface Needs {
  core: Core;
  content: ContentIndex;
  chances: Chances;
  readings: Readings;
  scopes: Scopes;
  casts: Casts;
  lockouts: Lockouts;
}

/** Decides whether a trigger fires: by its tags, cooldown, ancestry, `if`, counter and chance, in that order. */
export class TriggerRolls {
  private readonly odds = new Odds();
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
  }

  /** How many times it fires. If it does, its cooldown starts. */
  roll(trigger: HeldTrigger, occasion: Occasion): number {
    const { casts, content, core, chances, lockouts, readings } = this.parts;
    const { event, holder, caster, info } = occasion;
    const { tags, cooldown, every, everyDamage, if: condition, [FORMULAS]: formulas } = trigger.settings;
    if (tags.length > 0 && !shareTag(tags, content.tagsOf(casts.Cast.skill[info.cause]))) return 0;
    if (trigger.slot !== NONE && isOffensive(event) && trigger.slot !== casts.Cast.slot[info.cause]) return 0;
    if (cooldown > 0 && lockouts.isLocked(holder, trigger.id)) return 0;
    if (!startsAfresh(event) && casts.ancestry.descendsFromTrigger(info.cause, trigger.id, holder)) return 0;
    const { odds } = this;
    odds.chance = trigger.settings.chance;
    if (condition || formulas) {
      const scope = this.openScope(trigger, occasion);
      const holds = readings.holds(condition, scope);
      if (holds && formulas) {
        readings.compute(formulas[0], scope);
        odds.chance = scope.value;
      }
      readings.close();
      if (!holds) return 0;
    }
    const isScaled = event === On.hit || event === On.crit || event === On.hurt;
    let times = 1;
    if (everyDamage || every)
      times = every && isScaled && info.procCoefficient === 0 ? 0 : this.count(trigger, occasion);
    else if (isScaled) odds.chance *= info.procCoefficient;
    if (times === 0 || !chances.roll(caster, odds, info.cause)) return 0;
    if (cooldown === 0) return times;
    const lockout = lockouts.obtain(holder, trigger.id);
    lockouts.columns.until[lockout] = core.clock.now + cooldown;
    return 1;
  }

  /** `readings.close` closes it. */
  openScope({ stacks }: HeldTrigger, { event, caster, other, info }: Occasion): Scope {
    const scope = this.parts.scopes.ofDamage(info, caster, other);
    scope.stacks = stacks;
    // Like periodic effects, these keep the readings of the cast that applied the modifier.
    if (isOwnEvent(event)) return scope;
    scope.triggerDamage = info.amount + info.absorbed;
    scope.overkill = info.amount - info.healthLost;
    scope.critical = +info.isCritical;
    return scope;
  }

  /** Adds to a trigger's tally, and takes whole steps off it. */
  private count({ id, settings, slot }: HeldTrigger, { holder, info }: Occasion): number {
    const { lockouts } = this.parts;
    const row = lockouts.obtain(holder, id, slot);
    const { tally } = lockouts.columns;
    const step = settings.every ?? settings.everyDamage ?? 1;
    // A patch or a level may have lowered `every` below what has been counted.
    tally[row] = settings.every ? Math.min(tally[row] + 1, step) : tally[row] + (info.amount + info.absorbed);
    const steps = Math.floor(tally[row] / step + (settings.every ? 0 : TALLY_SLACK));
    tally[row] = steps > MOST_FIRINGS ? 0 : Math.max(0, tally[row] - steps * step);
    return Math.min(MOST_FIRINGS, steps) | 0;
  }
}
