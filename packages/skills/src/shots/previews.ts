import { NONE } from '@fusillade/ecs-core';
import type { Trajectory } from '@fusillade/projectiles';
import type { Aim } from '../casting/aim.ts';
import { openCast, refusalOf } from '../casting/cast.ts';
import type { SkillDefinition } from '../definitions/shared.ts';
import { runEffect } from '../effects/run.ts';
import type { Fight } from '../fight.ts';

/** Flies the shots that `launch` makes with an actor's stats for a skill, either of which may be NONE. They set nothing off. */
export function preview(
  fight: Fight,
  actor: number,
  skill: number,
  seconds: number,
  launch: (shots: number[]) => void,
): Trajectory[] {
  const { projectiles, payloads, sheets, vitals } = fight;
  const hadSheet = sheets.isCurrent(actor, skill);
  const trajectories = projectiles.preview({
    launch,
    seconds,
    isInvulnerable: (victim) => vitals.isInvulnerable(victim),
    release: (shot) => payloads.release(shot),
  });
  if (!hadSheet) sheets.forgetOne(actor, skill);
  return trajectories;
}

/** The shots that a skill's own `fire` effects would make if it were cast now, all leaving at once. */
export function previewSkill(
  fight: Fight,
  actor: number,
  skill: SkillDefinition,
  level: number,
  aim: Aim,
  seconds: number,
): Trajectory[] {
  if (actor === NONE || !fight.core.bodies.isAlive(actor)) return [];
  return preview(fight, actor, skill.id, seconds, (shots) => {
    const settings = skill.at(level);
    const use = openCast(fight, actor, skill, level);
    use.preview = shots;
    if (refusalOf(fight, use, settings, aim, false) === undefined) {
      for (const effect of settings.effects) if (effect.kind.type === 'fire') runEffect(fight, effect, use);
    }
    fight.uses.close();
  });
}
