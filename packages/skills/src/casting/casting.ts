import { type Core, NONE } from '@fusillade/ecs-core';
import type { SkillDefinition, SkillSettings } from '../definitions/skill.ts';
import type { EffectRunner } from '../effects/runner.ts';
import type { EffectInvocation } from '../invocations/invocation.ts';
import type { Invocations } from '../invocations/invocations.ts';
import type { Scopes } from '../readings/scopes.ts';
import { AIM_ACTOR, AIM_DIRECTION, AIM_POINT, type Aim, type Aims, applyAim } from './aim.ts';
import type { CastRates } from './cast-rates.ts';
import type { Casts } from './casts.ts';
import { type Performer, setRanges } from './performer.ts';
import type { Ranges } from './ranges.ts';
import type { Refusal } from './refusal.ts';
import type { Slots } from './slots.ts';
import type { Targeting } from './targeting.ts';
import { TickTally } from './tick-tally.ts';

/** Haste and refunds can have an equipped skill cast over a hundred times in a tick. Beyond this many, its casts are follow-on work. */
const FREE_CASTS = 4;

interface Needs {
  core: Core;
  casts: Casts;
  invocations: Invocations;
  castRates: CastRates;
  aims: Aims;
  slots: Slots;
  runner: EffectRunner;
  scopes: Scopes;
  targeting: Targeting;
  ranges: Ranges;
  performer: Performer;
}

/** An actor's own casts, by hand or equipped: aiming them, refusing them and paying for them. */
export class Casting {
  /** By slot. */
  private readonly castsInTick: TickTally;
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    this.castsInTick = new TickTally(parts.core);
  }

  /** A refusal spends nothing. */
  castByHand(
    actor: number,
    skill: SkillDefinition,
    level: number,
    aim: Aim,
    slot = NONE,
  ): Refusal | undefined {
    const { core, slots } = this.parts;
    if (!core.bodies.isAlive(actor)) return 'dead';
    const row = slots.find(actor, skill.id, slot);
    const refusal =
      slots.refusal(row, skill.at(level)) ?? this.attempt(actor, skill, level, slot, aim, false);
    // If it is equipped, it begins its next hold.
    if (!refusal && skill.at(level).charge) slots.scheduleCast(row);
    return refusal;
  }

  /** Begins to charge a skill that is ready. One that is already held goes on. */
  hold(actor: number, skill: SkillDefinition, level: number, slot: number): Refusal | undefined {
    const { core, slots, castRates } = this.parts;
    if (!core.bodies.isAlive(actor)) return 'dead';
    const rate = castRates.of(actor, skill.id, slot);
    const refusal =
      rate === 0 ? 'stunned' : slots.refusal(slots.find(actor, skill.id, slot), skill.at(level));
    if (!refusal) slots.holds.keep(slots.obtain(actor, skill.id, slot), rate);
    return refusal;
  }

  /** The hold ends even if the cast is refused. */
  release(actor: number, skill: SkillDefinition, level: number, aim: Aim, slot: number): Refusal | undefined {
    const { core, slots } = this.parts;
    const row = slots.find(actor, skill.id, slot);
    if (!slots.holds.has(row)) return core.bodies.isAlive(actor) ? 'not_held' : 'dead';
    const refusal = this.castByHand(actor, skill, level, aim, slot);
    if (refusal) {
      slots.holds.end(row);
      slots.scheduleCast(row);
    }
    return refusal;
  }

  /** Casts an equipped skill that is ready, if it has what it needs. */
  castEquipped(actor: number, skill: SkillDefinition, level: number, slot: number): boolean {
    const { aims } = this.parts;
    const aim = skill.at(level).target ? aims.none : aims.get(actor);
    return this.attempt(actor, skill, level, slot, aim, true) === undefined;
  }

  /** Opens the invocation of an actor's own cast, not yet aimed. */
  open(actor: number, skill: SkillDefinition, level: number, slot: number): EffectInvocation {
    const { invocations, casts, slots } = this.parts;
    const use = invocations.open(casts.begin(actor, skill.id, level, skill.id, slot));
    const row = slots.find(actor, skill.id, slot);
    const { charge } = skill.at(level);
    casts.Cast.serial[use.cast] = slots.columns.casts[row];
    if (charge) casts.facts.give(use.cast).charge[use.cast] = slots.holds.chargeOf(row, charge);
    invocations.standAt(use, actor);
    use.anchored = use.ignoresBudget = true;
    setRanges(use, skill.at(level));
    return use;
  }

  /** Aims the invocation, and says why it cannot go ahead, if it cannot. */
  refusalOf(
    use: EffectInvocation,
    settings: SkillSettings,
    aim: Aim,
    isAutomatic: boolean,
  ): Refusal | undefined {
    const { castRates, invocations, scopes } = this.parts;
    if (castRates.forCast(invocations.casterOf(use), use.cast) === 0) return 'stunned';
    // Nobody hears why an equipped skill waits, so it can be spared a search in every tick.
    if (isAutomatic && !scopes.mayAllow(settings.if, use)) return 'condition';
    return (
      this.takeAim(use, settings, aim, isAutomatic) ??
      (scopes.allows(settings.if, use) ? this.refusalOfEffects(use, settings) : 'condition')
    );
  }

  private attempt(
    actor: number,
    skill: SkillDefinition,
    level: number,
    slot: number,
    aim: Aim,
    isAutomatic: boolean,
  ): Refusal | undefined {
    const { core, slots, performer, invocations } = this.parts;
    const settings = skill.at(level);
    const use = this.open(actor, skill, level, slot);
    // An equipped skill may search for a target in every tick, so its search always counts against the budget.
    use.ignoresBudget = !isAutomatic;
    const refusal = this.refusalOf(use, settings, aim, isAutomatic);
    if (refusal === undefined) {
      const row = slots.obtain(actor, skill.id, slot);
      slots.pay(row, settings);
      if (isAutomatic) this.exemptIfFree(use, row);
      performer.perform(use, skill);
    } else if (isAutomatic && settings.target && hasSearchedInVain(use, refusal))
      slots.rest(slots.find(actor, skill.id, slot), core.searchPacer.waitAfter(use.search, actor));
    invocations.close();
    return refusal;
  }

  /** A cast that is not free goes on as a child cast, so that what it leaves behind counts too. */
  private exemptIfFree(use: EffectInvocation, row: number): void {
    const { casts } = this.parts;
    const { cast } = use;
    if (!casts.isDirect(cast)) return;
    use.ignoresBudget = this.castsInTick.add(row) <= FREE_CASTS;
    if (use.ignoresBudget) return;
    use.cast = casts.derive(cast, NONE, NONE);
    casts.release(cast);
  }

  private takeAim(
    use: EffectInvocation,
    settings: SkillSettings,
    aim: Aim,
    isAutomatic: boolean,
  ): Refusal | undefined {
    const { targeting, ranges, invocations, core } = this.parts;
    if (aim.kind === AIM_DIRECTION || aim.kind === AIM_POINT) {
      applyAim(use, aim);
      if (aim.kind === AIM_POINT) {
        if (targeting.isTooClose(use, settings)) return 'out_of_range';
        ranges.keepSpotInRange(use, settings);
      }
      return lacksTarget(settings) ? 'no_target' : undefined;
    }
    const isNamed = aim.kind === AIM_ACTOR;
    const target = isNamed ? core.bodies.find(aim.target) : targeting.pick(use, settings);
    if (target === NONE) {
      if (isNamed) return 'stale';
      if (!isAutomatic && targeting.isOutOfArcs(use, settings)) return 'out_of_range';
      return (isAutomatic && settings.target) || lacksTarget(settings) ? 'no_target' : undefined;
    }
    if (!core.bodies.isAlive(target) || (isNamed && !targeting.suits(use, settings, target)))
      return 'no_target';
    if (isNamed && !targeting.isInRange(use, settings, target)) return 'out_of_range';
    invocations.aimAt(use, target);
    return undefined;
  }

  private refusalOfEffects(use: EffectInvocation, { effects }: SkillSettings): Refusal | undefined {
    const { runner, scopes } = this.parts;
    scopes.keepTarget(use);
    for (let i = 0; i < effects.length; i++) {
      const effect = runner.enter(effects[i], use);
      if (!effect.kind.refusal || !scopes.allows(effect.if, use)) continue;
      const refusal = effect.kind.refusal(use, runner.settingsOf(effect, use), effect.context);
      if (refusal) return refusal;
    }
    return undefined;
  }
}

/** A condition that reads only the caster refuses before any search, and so with no target. */
const hasSearchedInVain = ({ target }: EffectInvocation, refusal: Refusal) =>
  refusal === 'no_target' || (refusal === 'condition' && target !== NONE);

/** Whether a skill that picks targets could do nothing at all without one. */
function lacksTarget({ target, effects }: SkillSettings): boolean {
  for (let i = 0; i < effects.length; i++) {
    if (!effects[i].kind.needsTarget || effects[i].common.at(1).to === 'self') return false;
  }
  return target !== undefined && effects.length > 0;
}
