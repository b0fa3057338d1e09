import { MAX_LENGTH, NONE } from '@fusillade/ecs-core';
import type { SkillDefinition } from '../definitions/shared.ts';
import { FALLBACK_DISTANCE, type SkillSettings } from '../definitions/skill.ts';
import { runEffects } from '../effects/run.ts';
import type { Fight } from '../fight.ts';
import { On } from '../modifiers/triggers.ts';
import { castRateOf } from './cast-rate.ts';
import { dropTargetOutOfRange, keepSpotInRange } from './range.ts';
import { AT_TARGET, UNAIMED, type Use } from './use.ts';

/** An unaimed salvo goes this share of the skill's range ahead, at most. */
const BLIND_SHARE = 0.8;

export function setReach(use: Use, { target }: SkillSettings): void {
  use.range = target && target.range < MAX_LENGTH ? target.range : Infinity;
  if (target) use.reach = Math.min(BLIND_SHARE * target.range, target.fallbackDistance);
  else use.reach = use.chained && !use.anchored ? 0 : FALLBACK_DISTANCE;
}

/** Every cast ends up here, whether by hand, equipped, on despawn or triggered. Its costs are already paid. */
export function performSkill(fight: Fight, use: Use, skill: SkillDefinition): void {
  const { core, channels, casts } = fight;
  const settings = skill.at(casts.Cast.level[use.cast]);
  setReach(use, settings);
  if (use.chained && settings.target) pickAnew(fight, use, settings);
  const caster = fight.ownerOf(use);
  if (channels.cast.wanted) {
    const rate = castRateOf(fight, use.anchored ? caster : NONE, casts.Cast.skill[use.cast]);
    const queue = core.log.write(channels.cast).text(skill.name).number(casts.Cast.owner[use.cast]);
    queue
      .number(core.entities.Entity.handle[use.target])
      .point(use.spot)
      .point(use.heading)
      .number(settings.windup / (rate || 1));
  }
  if (core.bodies.isAlive(caster)) fight.triggers.notify(caster, On.cast, use.target, use);
  if (settings.windup > 0) fight.windups.start(use, skill);
  else runEffects(fight, settings.effects, use);
}

/** Casts a skill as a step down from `from`: at once if `eager` and the budget allows, or else through the queue. */
export function castChained(
  fight: Fight,
  from: Use,
  skill: SkillDefinition,
  marker: number,
  eager: boolean,
): void {
  const { uses, casts, procs } = fight;
  const use = uses.open(casts.derive(from.cast, skill.id, marker), from);
  use.chained = true;
  use.periodic = use.sourceless = use.inArea = false;
  use.scale = 1;
  if (eager && procs.allows(use)) {
    procs.spend(use, 1);
    performSkill(fight, use, skill);
  } else procs.enqueue(use, skill.id);
  uses.close();
}

/** A chained skill picks its own target when it has no living one in range, or leaves from the one that it has. */
function pickAnew(fight: Fight, use: Use, settings: SkillSettings): void {
  dropTargetOutOfRange(fight, use, settings);
  if (use.target !== use.spared && use.aim === AT_TARGET && fight.core.bodies.isAlive(use.target)) return;
  const target = fight.targeting.pick(use, settings);
  if (target !== NONE) fight.uses.aimAt(use, target);
  else if (use.aim !== UNAIMED) keepSpotInRange(fight, use, settings);
}
