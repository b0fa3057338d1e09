import { type Core, NONE } from '@fusillade/ecs-core';
import type { SkillDefinition, SkillSettings } from '../definitions/skill.ts';
import type { EffectRunner } from '../effects/runner.ts';
import type { EffectInvocation } from '../invocations/invocation.ts';
import type { Invocations } from '../invocations/invocations.ts';
import type { Scopes } from '../readings/scopes.ts';
import { AIM_ACTOR, AIM_DIRECTION, AIM_POINT, type Aim, type Aims, applyAim } from './aim.ts';
import type { CastRates } from './cast-rates.ts';
import type { Casts } from './casts.ts';
import { type Performer, setReach } from './performer.ts';
import type { Ranges } from './ranges.ts';
import type { Refusal } from './refusal.ts';
import type { Slots } from './slots.ts';
import type { Targeting } from './targeting.ts';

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
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
  }

  /** A refusal spends nothing. */
  castByHand(actor: number, skill: SkillDefinition, level: number, aim: Aim): Refusal | undefined {
    const { core, slots } = this.parts;
    if (!core.bodies.isAlive(actor)) return 'dead';
    const refusal = slots.refusal(slots.find(actor, skill.id), skill.at(level));
    return refusal ?? this.attempt(actor, skill, level, aim, false);
  }

  /** Casts an equipped skill that is ready, if it has what it needs. */
  castEquipped(actor: number, skill: SkillDefinition, level: number): boolean {
    const { aims } = this.parts;
    const aim = skill.at(level).target ? aims.none : aims.get(actor);
    return this.attempt(actor, skill, level, aim, true) === undefined;
  }

  /** Opens the invocation of an actor's own cast, not yet aimed. */
  open(actor: number, skill: SkillDefinition, level: number): EffectInvocation {
    const { invocations, casts, slots } = this.parts;
    const use = invocations.open(casts.begin(actor, skill.id, level, skill.id));
    casts.Cast.serial[use.cast] = slots.columns.casts[slots.find(actor, skill.id)];
    invocations.standAt(use, actor);
    use.anchored = use.ignoresBudget = true;
    setReach(use, skill.at(level));
    return use;
  }

  /** Aims the invocation, and says why it cannot go ahead, if it cannot. */
  refusalOf(
    use: EffectInvocation,
    settings: SkillSettings,
    aim: Aim,
    isAutomatic: boolean,
  ): Refusal | undefined {
    const { castRates, invocations, casts } = this.parts;
    if (castRates.of(invocations.casterOf(use), casts.Cast.skill[use.cast]) === 0) return 'stunned';
    return (
      this.takeAim(use, settings, aim, isAutomatic) ??
      (this.parts.scopes.allows(settings.if, use) ? this.refusalOfEffects(use, settings) : 'condition')
    );
  }

  private attempt(
    actor: number,
    skill: SkillDefinition,
    level: number,
    aim: Aim,
    isAutomatic: boolean,
  ): Refusal | undefined {
    const { slots, performer, invocations } = this.parts;
    const settings = skill.at(level);
    const use = this.open(actor, skill, level);
    const refusal = this.refusalOf(use, settings, aim, isAutomatic);
    if (refusal === undefined) {
      slots.pay(slots.obtain(actor, skill.id), settings);
      performer.perform(use, skill);
    }
    invocations.close();
    return refusal;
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
    for (let i = 0; i < effects.length; i++) {
      const effect = runner.resolve(effects[i], use.cast);
      if (!effect.kind.refusal || !scopes.allows(effect.if, use)) continue;
      const refusal = effect.kind.refusal(use, runner.settingsOf(effect, use), effect.context);
      if (refusal) return refusal;
    }
    return undefined;
  }
}

/** Whether a skill that picks targets could do nothing at all without one. */
function lacksTarget({ target, effects }: SkillSettings): boolean {
  for (let i = 0; i < effects.length; i++) {
    if (!effects[i].kind.needsTarget || effects[i].common.at(1).to === 'self') return false;
  }
  return target !== undefined && effects.length > 0;
}
