import { NONE } from '@fusillade/ecs-core';
import type { SkillDefinition } from '../definitions/shared.ts';
import type { SkillSettings } from '../definitions/skill.ts';
import type { Fight } from '../fight.ts';
import { AIM_ACTOR, AIM_DIRECTION, AIM_POINT, type Aim } from './aim.ts';
import { castRateOf } from './cast-rate.ts';
import { performSkill, setReach } from './perform.ts';
import { keepSpotInRange } from './range.ts';
import { AT_SPOT, type Use } from './use.ts';

/** Why a cast was refused. `stale` is a caster or target that is gone, and `stunned` a `castRate` of 0. */
export type Refusal =
  'cooldown' | 'no_ammo' | 'no_target' | 'out_of_range' | 'stunned' | 'overflow' | 'dead' | 'stale';

/** Casts a skill by hand. A refusal spends nothing. */
export function castSkill(
  fight: Fight,
  actor: number,
  skill: SkillDefinition,
  level: number,
  aim: Aim,
): Refusal | undefined {
  if (!fight.core.bodies.isAlive(actor)) return 'dead';
  const refusal = fight.slots.refusal(fight.slots.find(actor, skill.id), skill.at(level));
  return refusal ?? attempt(fight, actor, skill, level, aim, false);
}

/** Casts an equipped skill that is ready, if it has what it needs. */
export function castEquipped(fight: Fight, actor: number, skill: SkillDefinition, level: number): boolean {
  const aim = skill.at(level).target ? fight.aims.none : fight.aims.get(actor);
  return attempt(fight, actor, skill, level, aim, true) === undefined;
}

function attempt(
  fight: Fight,
  actor: number,
  skill: SkillDefinition,
  level: number,
  aim: Aim,
  isAutomatic: boolean,
): Refusal | undefined {
  const { slots } = fight;
  const settings = skill.at(level);
  const use = openCast(fight, actor, skill, level);
  const refusal = refusalOf(fight, use, settings, aim, isAutomatic);
  if (refusal === undefined) {
    slots.pay(slots.obtain(actor, skill.id), settings);
    performSkill(fight, use, skill);
  }
  fight.uses.close();
  return refusal;
}

/** Opens the use of an actor's own cast, not yet aimed. */
export function openCast(fight: Fight, actor: number, skill: SkillDefinition, level: number): Use {
  const { uses, casts, slots } = fight;
  const use = uses.open(casts.begin(actor, skill.id, level, skill.id));
  casts.Cast.serial[use.cast] = slots.columns.casts[slots.find(actor, skill.id)];
  uses.standAt(use, actor);
  use.anchored = use.exempt = true;
  setReach(use, skill.at(level));
  return use;
}

/** Aims the use, and says why it cannot go ahead, if it cannot. */
export function refusalOf(
  fight: Fight,
  use: Use,
  settings: SkillSettings,
  aim: Aim,
  isAutomatic: boolean,
): Refusal | undefined {
  if (castRateOf(fight, fight.ownerOf(use), fight.casts.Cast.skill[use.cast]) === 0) return 'stunned';
  return takeAim(fight, use, settings, aim, isAutomatic) ?? refusalOfEffects(fight, use, settings);
}

function takeAim(
  fight: Fight,
  use: Use,
  settings: SkillSettings,
  aim: Aim,
  isAutomatic: boolean,
): Refusal | undefined {
  const { targeting, core } = fight;
  if (aim.kind === AIM_DIRECTION || aim.kind === AIM_POINT) {
    applyAim(use, aim);
    if (aim.kind === AIM_POINT) {
      if (targeting.isTooClose(use, settings)) return 'out_of_range';
      keepSpotInRange(fight, use, settings);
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
  if (!core.bodies.isAlive(target)) return 'no_target';
  if (isNamed && !targeting.isInRange(use, settings, target)) return 'out_of_range';
  fight.uses.aimAt(use, target);
  return undefined;
}

/** For an aim along a direction or at a point. */
export function applyAim(use: Use, { kind, vector }: Aim): void {
  if (kind === AIM_DIRECTION) {
    use.heading.level(vector);
    use.rise = vector.z === 0 ? 0 : vector.z / vector.length;
  } else {
    use.aim = AT_SPOT;
    use.heading.pointAlong(use.origin, use.spot.copy(vector));
  }
}

/** Whether a skill that picks targets could do nothing at all without one. */
function lacksTarget({ target, effects }: SkillSettings): boolean {
  for (let i = 0; i < effects.length; i++) {
    if (!effects[i].kind.needsTarget || effects[i].common.at(1).to === 'self') return false;
  }
  return target !== undefined && effects.length > 0;
}

function refusalOfEffects(fight: Fight, use: Use, { effects }: SkillSettings): Refusal | undefined {
  fight.salvos.promised = 0;
  for (let i = 0; i < effects.length; i++) {
    const { kind } = effects[i];
    const refusal = kind.refusal?.(
      use,
      effects[i].at(fight.casts.Cast.level[use.cast]),
      fight.contextOf(kind),
    );
    if (refusal) return refusal;
  }
  return undefined;
}
