import { type Core, FORMULAS, NONE, Reads } from '@fusillade/ecs-core';
import type { Casts } from '../casting/casts.ts';
import type { Slots } from '../casting/slots.ts';
import { DamageInfo } from '../damage/damage-info.ts';
import type { ContentIndex } from '../definitions/catalog.ts';
import { On } from '../definitions/modifier.ts';
import { shareTag } from '../definitions/shared.ts';
import type { EffectInvocation } from '../invocations/invocation.ts';
import type { Invocations } from '../invocations/invocations.ts';
import type { Procs } from '../procs/procs.ts';
import type { Readings } from '../readings/readings.ts';
import type { Scope } from '../readings/scope.ts';
import type { Scopes } from '../readings/scopes.ts';
import type { HeldModifiers, HeldTrigger } from './held.ts';
import type { Lockouts } from './lockouts.ts';

/** The readings that a trigger's cast keeps for its shots and areas. */
const PASSED_DOWN = Reads.stacks | Reads.damage | Reads.charge;

/** The moments that a weapon brings about. A modifier that is fitted to one hears only of its own. */
const DEEDS: readonly string[] = ['hit', 'crit', 'kill', 'cast'];

interface Needs {
  core: Core;
  content: ContentIndex;
  held: HeldModifiers;
  readings: Readings;
  scopes: Scopes;
  casts: Casts;
  invocations: Invocations;
  lockouts: Lockouts;
  procs: Procs;
  slots: Slots;
}

/** Rolls triggers, and queues the casts of those that fire. Nothing is cast from here, so nothing recurses. */
export class Triggers {
  /** Stands for the damage at a moment that has none. */
  private readonly harmless = new DamageInfo();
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
    const info = this.harmless.reset(cause.target, cause.cast);
    info.flown = cause.flown;
    info.hits = cause.hits;
    info.isBehind = this.parts.scopes.isBehind(cause);
    for (const trigger of held.triggersOf(holder, On.cast)) {
      if (!this.rolls(holder, trigger, cause.target, info)) continue;
      const use = this.open(holder, trigger, cause.target, info);
      use.aim = cause.aim;
      use.spot.copy(cause.spot);
      use.heading.copy(cause.heading);
      this.enqueue(use, trigger);
    }
  }

  private rollForDamage(holder: number, event: number, other: number, info: DamageInfo): void {
    const { held, invocations } = this.parts;
    for (const trigger of held.triggersOf(holder, event)) {
      if (!this.rolls(holder, trigger, other, info)) continue;
      const use = this.open(holder, trigger, other, info);
      if (event !== On.death && other !== NONE) invocations.aimAt(use, other);
      this.enqueue(use, trigger);
    }
  }

  /** Whether a trigger fires. If so, its cooldown starts. */
  private rolls(holder: number, trigger: HeldTrigger, other: number, info: DamageInfo): boolean {
    const { cause } = info;
    const { casts, lockouts, core, content, held } = this.parts;
    const { on, tags, cooldown } = trigger.settings;
    if (tags.length > 0 && !shareTag(tags, content.tagsOf(casts.Cast.skill[cause]))) return false;
    if (!held.fits(trigger.row, casts.Cast.slot[cause]) && DEEDS.includes(on)) return false;
    if (cooldown > 0 && lockouts.isLocked(holder, trigger.id)) return false;
    if (!startsAfresh(trigger) && casts.descendsFromTrigger(cause, trigger.id, holder)) return false;
    if (!this.passes(holder, trigger, other, info)) return false;
    if (cooldown > 0) {
      const lockout = lockouts.lock(holder, trigger.id);
      lockouts.columns.until[lockout] = core.clock.now + cooldown;
    }
    return true;
  }

  /** Its `if`, and then its `chance`. */
  private passes(holder: number, trigger: HeldTrigger, other: number, info: DamageInfo): boolean {
    const { core, readings } = this.parts;
    const { if: condition, chance, [FORMULAS]: formulas } = trigger.settings;
    const coefficient = startsAfresh(trigger) ? 1 : info.procCoefficient;
    if (!condition && !formulas) return core.random.roll(chance * coefficient);
    const scope = this.openScope(holder, trigger, other, info);
    const holds = readings.holds(condition, scope);
    scope.value = chance;
    if (holds && formulas) readings.compute(formulas[0], scope);
    readings.close();
    return holds && core.random.roll(scope.value * coefficient);
  }

  private openScope(holder: number, { stacks }: HeldTrigger, other: number, info: DamageInfo): Scope {
    const scope = this.parts.scopes.ofDamage(info, holder, other);
    scope.stacks = stacks;
    scope.triggerDamage = info.amount + info.absorbed;
    scope.overkill = info.amount - info.healthLost;
    scope.critical = +info.isCritical;
    return scope;
  }

  /** Opens the invocation of a trigger's skill, not yet aimed. `enqueue` closes it. */
  private open(holder: number, trigger: HeldTrigger, other: number, info: DamageInfo): EffectInvocation {
    const { casts, content, invocations, readings, slots } = this.parts;
    const { cause } = info;
    const { on, skill } = trigger.settings;
    const cast = casts.begin(
      holder,
      skill.id,
      trigger.level,
      skill.id,
      this.parts.held.columns.slot[trigger.row],
    );
    const slot = slots.obtain(holder, skill.id);
    casts.Cast.serial[cast] = slots.columns.casts[slot]++;
    casts.Cast.marker[cast] = trigger.id;
    if (!startsAfresh(trigger)) {
      casts.Cast.parent[cast] = casts.retain(cause);
      casts.Cast.lag[cast] = casts.Cast.lag[cause];
    }
    if (content.reads(PASSED_DOWN)) {
      casts.facts.write(cast, this.openScope(holder, trigger, other, info));
      readings.close();
    }
    const use = invocations.open(cast);
    use.flown = info.flown;
    use.hits = info.hits;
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
