import { type Core, NONE } from '@fusillade/ecs-core';
import type { Casts } from '../casting/casts.ts';
import type { Slots } from '../casting/slots.ts';
import type { DamageInfo } from '../damage/damage-info.ts';
import type { ContentIndex } from '../definitions/catalog.ts';
import { On } from '../definitions/modifier.ts';
import { shareTag } from '../definitions/shared.ts';
import type { EffectInvocation } from '../invocations/invocation.ts';
import type { Invocations } from '../invocations/invocations.ts';
import type { Procs } from '../procs/procs.ts';
import type { HeldModifiers, HeldTrigger } from './held.ts';
import type { Lockouts } from './lockouts.ts';

/** What multiplies a trigger's chance. */
type Odds = Pick<DamageInfo, 'procCoefficient'>;
const UNSCALED: Odds = { procCoefficient: 1 };

interface Needs {
  core: Core;
  content: ContentIndex;
  held: HeldModifiers;
  casts: Casts;
  invocations: Invocations;
  lockouts: Lockouts;
  procs: Procs;
  slots: Slots;
}

/** Rolls triggers, and queues the casts of those that fire. Nothing is cast from here, so nothing recurses. */
export class Triggers {
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
  }

  /** Damage has been dealt by `holder`, or to it. `event` is one of `On`. Either actor may be NONE. */
  onDamage(holder: number, event: number, other: number, info: DamageInfo): void {
    if (this.parts.held.hasTrigger(holder, event)) this.rollForDamage(holder, event, other, info);
  }

  /** A triggered skill inherits the aim of the cast. */
  onCast(holder: number, cause: EffectInvocation): void {
    const { held } = this.parts;
    if (!held.hasTrigger(holder, On.cast)) return;
    for (const trigger of held.triggersOf(holder, On.cast)) {
      if (!this.rolls(holder, trigger, cause.cast, UNSCALED)) continue;
      const use = this.open(holder, trigger, cause.target, cause.cast);
      use.aim = cause.aim;
      use.spot.copy(cause.spot);
      use.heading.copy(cause.heading);
      this.enqueue(use, trigger);
    }
  }

  private rollForDamage(holder: number, event: number, other: number, info: DamageInfo): void {
    const { held, invocations } = this.parts;
    for (const trigger of held.triggersOf(holder, event)) {
      if (!this.rolls(holder, trigger, info.cause, startsAfresh(trigger) ? UNSCALED : info)) continue;
      const use = this.open(holder, trigger, other, info.cause);
      if (event !== On.death && other !== NONE) invocations.aimAt(use, other);
      this.enqueue(use, trigger);
    }
  }

  /** Whether a trigger fires. If so, its cooldown starts. */
  private rolls(holder: number, trigger: HeldTrigger, cause: number, odds: Odds): boolean {
    const { casts, lockouts, core, content } = this.parts;
    const { tags, chance, cooldown } = trigger.settings;
    if (tags.length > 0 && !shareTag(tags, content.tagsOf(casts.Cast.skill[cause]))) return false;
    if (cooldown > 0 && lockouts.isLocked(holder, trigger.id)) return false;
    if (!startsAfresh(trigger) && casts.descendsFromTrigger(cause, trigger.id, holder)) return false;
    if (!core.random.roll(chance * odds.procCoefficient)) return false;
    if (cooldown > 0) {
      const lockout = lockouts.lock(holder, trigger.id);
      lockouts.columns.until[lockout] = core.clock.now + cooldown;
    }
    return true;
  }

  /** Opens the invocation of a trigger's skill, not yet aimed. `enqueue` closes it. */
  private open(holder: number, trigger: HeldTrigger, other: number, cause: number): EffectInvocation {
    const { casts, invocations, slots } = this.parts;
    const { on, skill } = trigger.settings;
    const cast = casts.begin(holder, skill.id, trigger.level, skill.id);
    const slot = slots.obtain(holder, skill.id);
    casts.Cast.serial[cast] = slots.columns.casts[slot]++;
    casts.Cast.marker[cast] = trigger.id;
    if (!startsAfresh(trigger)) {
      casts.Cast.parent[cast] = casts.retain(cause);
      casts.Cast.lag[cast] = casts.Cast.lag[cause];
    }
    const use = invocations.open(cast);
    invocations.standAt(use, holder);
    invocations.setTarget(use, other);
    use.anchored = on !== 'death';
    use.chained = true;
    return use;
  }

  private enqueue(use: EffectInvocation, { settings }: HeldTrigger): void {
    const { invocations, procs } = this.parts;
    if (settings.from === 'other' && use.target !== NONE) invocations.leaveFrom(use, use.target);
    procs.enqueue(use, settings.skill.id);
    invocations.close();
  }
}

/** A death uses up an actor, so a chain of them ends by itself and needs no ancestry. */
const startsAfresh = ({ settings: { on } }: HeldTrigger) => on === 'kill' || on === 'death';
