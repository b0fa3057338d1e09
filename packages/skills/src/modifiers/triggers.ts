import { type Core, NONE, Reads } from '@fusillade/ecs-core';
import type { Casts } from '../casting/casts.ts';
import { isUnequipped } from '../casting/catch-up.ts';
import type { Slots } from '../casting/slots.ts';
import { DamageInfo } from '../damage/damage-info.ts';
import type { Vitals } from '../damage/vitals.ts';
import type { ContentIndex } from '../definitions/catalog.ts';
import {
  isOffensive,
  isOwnEvent,
  type ModifierDefinition,
  On,
  startsAfresh,
  type Trigger,
} from '../definitions/modifier.ts';
import type { EffectInvocation } from '../invocations/invocation.ts';
import { DEEPEST_NESTING, type Invocations } from '../invocations/invocations.ts';
import type { Budget } from '../procs/budget.ts';
import type { ProcRunner, Procs } from '../procs/procs.ts';
import type { Readings } from '../readings/readings.ts';
import type { Scopes } from '../readings/scopes.ts';
import type { Chances } from './chances.ts';
import type { HeldModifiers } from './held.ts';
import type { Lockouts } from './lockouts.ts';
import type { HeldTrigger } from './summary.ts';
import { type Occasion, TriggerRolls } from './trigger-rolls.ts';

/** The readings that a trigger's cast keeps for its shots and areas. */
const PASSED_DOWN = Reads.stacks | Reads.damage | Reads.charge;

/** What triggers need of the parts that are built on them. */
export interface TriggerActions extends ProcRunner {
  consume(holder: number, modifier: number, slot: number): void;
}

interface Needs {
  core: Core;
  content: ContentIndex;
  held: HeldModifiers;
  chances: Chances;
  vitals: Vitals;
  readings: Readings;
  scopes: Scopes;
  casts: Casts;
  invocations: Invocations;
  lockouts: Lockouts;
  budget: Budget;
  procs: Procs;
  slots: Slots;
}

/** Fires triggers. Their casts are queued, but for those on `lethal` and `gained`, which run at once. */
export class Triggers {
  private readonly rolls: TriggerRolls;
  /** By the depth of the invocations, since a trigger that runs at once can set off others. */
  private readonly occasions: (Occasion & { readonly blank: DamageInfo })[] = [];
  private readonly actions: TriggerActions;
  private readonly parts: Needs;

  constructor(parts: Needs, actions: TriggerActions) {
    this.parts = parts;
    this.actions = actions;
    this.rolls = new TriggerRolls(parts);
  }

  /** Damage has been dealt by `holder`, or to it. `event` is one of `On`. Either actor may be NONE. */
  onDamage(holder: number, event: number, other: number, info: DamageInfo): void {
    if (this.parts.held.hasTrigger(holder, event))
      this.rollAll(this.fillOccasion(holder, event, other, info));
  }

  /** The triggers of a modifier that is itself a shield answer no other. */
  onShieldBreak(shield: ModifierDefinition, info: DamageInfo, triggers: readonly HeldTrigger[]): void {
    const occasion = this.fillOccasion(info.target, On.shieldBreak, info.otherSource, info);
    for (const trigger of triggers)
      if (trigger.modifier === shield || !trigger.modifier.at(1).absorb) this.roll(trigger, occasion);
  }

  /** They stop once one has saved the holder. */
  onLethal(info: DamageInfo): void {
    const { held, vitals } = this.parts;
    if (!held.hasTrigger(info.target, On.lethal)) return;
    const occasion = this.fillOccasion(info.target, On.lethal, info.otherSource, info);
    for (const trigger of held.triggersOf(info.target, On.lethal))
      if (vitals.isDying(info.target)) this.roll(trigger, occasion);
  }

  /** `cast` may be NONE. */
  onHealed(holder: number, amount: number, cast: number): void {
    const occasion = this.fillOccasion(holder, On.healed, this.ownerOf(cast));
    const info = occasion.info.reset(holder, cast);
    info.amount = info.healthLost = amount;
    this.rollAll(occasion);
  }

  /** An application of some level has been `gained` or has `expired`. `cast` is its applier's, or NONE. */
  onOwn(
    holder: number,
    event: number,
    modifier: ModifierDefinition,
    cast: number,
    slot: number,
    level: number,
  ): void {
    const { content, held } = this.parts;
    const occasion = this.fillOccasion(holder, event, holder);
    occasion.info.reset(holder, cast);
    if (cast !== NONE) occasion.caster = this.ownerOf(cast);
    for (const trigger of held.triggersOf(holder, event)) {
      if (trigger.modifier !== modifier || trigger.slot !== slot) continue;
      // Independent applications share the first one's triggers, but not its level.
      if (trigger.level === level) this.roll(trigger, occasion);
      else this.roll({ ...trigger, level, settings: content.node<Trigger>(trigger.id).at(level) }, occasion);
    }
  }

  /** A triggered skill inherits the aim of the cast. */
  onCast(holder: number, cause: EffectInvocation): void {
    const { held, scopes } = this.parts;
    if (!held.hasTrigger(holder, On.cast)) return;
    const occasion = this.fillOccasion(holder, On.cast, cause.target, scopes.damageOf(cause, undefined));
    for (const trigger of held.triggersOf(holder, On.cast)) this.roll(trigger, occasion, cause);
  }

  private ownerOf(cast: number): number {
    return this.parts.core.bodies.findIn(this.parts.casts.Cast.owner, cast);
  }

  private fillOccasion(holder: number, event: number, other: number, info?: DamageInfo): Occasion {
    const { depth } = this.parts.invocations;
    while (this.occasions.length <= depth) {
      const blank = new DamageInfo();
      this.occasions.push({ event, holder, caster: holder, other, info: blank, blank });
    }
    const occasion = this.occasions[depth];
    occasion.event = event;
    occasion.holder = occasion.caster = holder;
    occasion.other = other;
    occasion.info = info ?? occasion.blank;
    return occasion;
  }

  private rollAll(occasion: Occasion): void {
    const triggers = this.parts.held.triggersOf(occasion.holder, occasion.event);
    for (let i = 0; i < triggers.length; i++) this.roll(triggers[i], occasion);
  }

  private roll(trigger: HeldTrigger, occasion: Occasion, aim?: EffectInvocation): void {
    // An earlier firing may have taken the modifier away.
    for (let times = this.rolls.roll(trigger, occasion); times > 0; times--)
      if (this.parts.held.find(occasion.holder, trigger.modifier.id, trigger.slot) !== NONE)
        this.fire(trigger, occasion, aim);
  }

  private fire(trigger: HeldTrigger, occasion: Occasion, aim: EffectInvocation | undefined): void {
    const { invocations, budget, procs, vitals } = this.parts;
    const { event, holder, caster, other, info } = occasion;
    const { skill, from, consume, retarget } = trigger.settings;
    const use = invocations.open(this.beginCast(trigger, occasion));
    invocations.standAt(use, holder);
    invocations.setTarget(use, other);
    use.flown = info.flown;
    use.hits = info.hits;
    use.anchored = event !== On.death && caster === holder;
    use.isAtCorpse = event === On.death;
    use.sourceless = isOwnEvent(event) && info.cause === NONE;
    use.isSecondary = true;
    use.retargets = retarget;
    if (aim) {
      use.aim = aim.aim;
      use.rise = aim.rise;
      use.spot.copy(aim.spot);
      use.heading.copy(aim.heading);
    } else if (event !== On.death && !isOwnEvent(event) && other !== NONE) invocations.aimAt(use, other);
    if (from === 'other' && other !== NONE) invocations.leaveFrom(use, other);
    // What has expired is about to end anyway.
    if (consume && event !== On.expired) this.actions.consume(holder, trigger.modifier.id, trigger.slot);
    // It is part of the hit that brought the stack, which `invulnerableAfterHit` lets land.
    if (event === On.gained && invocations.isHitting(holder))
      use.wasInvulnerable = vitals.Guard.invulnerable[holder] !== 0;
    const isUrgent = event === On.lethal || (event === On.gained && procs.allows(use));
    if (isUrgent && invocations.depth < 2 * DEEPEST_NESTING) {
      budget.spend(use, 1);
      this.actions.runProc(use, (skill ?? trigger).id);
    } else procs.enqueue(use, (skill ?? trigger).id);
    invocations.close();
  }

  /** A new cast of the holder's, or for the modifier's own events a step down from its applier's. */
  private beginCast(trigger: HeldTrigger, occasion: Occasion): number {
    const { casts, content, readings } = this.parts;
    const { event, holder, info } = occasion;
    const { Cast } = casts;
    const skill = trigger.settings.skill?.id ?? NONE;
    let cast: number;
    if (isOwnEvent(event) && info.cause !== NONE)
      cast = casts.deriveFor(holder, info.cause, skill, trigger.id);
    else {
      cast = casts.begin(holder, skill, trigger.level, skill || trigger.modifier.id, trigger.slot);
      Cast.marker[cast] = trigger.id;
      this.number(cast, holder, trigger);
      if (trigger.slot !== NONE && isOffensive(event))
        Cast.isUnfitted[cast] = +isUnequipped(info.cause, this.parts);
      if (!startsAfresh(event)) casts.attach(cast, info.cause);
    }
    if (content.reads(PASSED_DOWN)) {
      casts.facts.write(cast, this.rolls.openScope(trigger, occasion));
      readings.close();
    }
    return cast;
  }

  /** Gives a cast its serial, by which a spiral goes on from the last. */
  private number(cast: number, holder: number, { id, settings: { skill }, slot }: HeldTrigger): void {
    const { casts, lockouts, slots } = this.parts;
    const row = skill ? slots.obtain(holder, skill.id, slot) : lockouts.obtain(holder, id, slot);
    casts.Cast.serial[cast] = skill ? slots.columns.casts[row]++ : lockouts.columns.firings[row]++;
  }
}
