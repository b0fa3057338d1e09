import { NONE } from '@fusillade/ecs-core';
import type { Trajectory } from '@fusillade/projectiles';
import type { Aim } from '../casting/aim.ts';
import { openCast, refusalOf } from '../casting/cast.ts';
import type { SkillDefinition } from '../definitions/shared.ts';
import { runEffect } from '../effects/run.ts';
import type { Fight } from '../fight.ts';
import { releaseShot } from './impacts.ts';

/** Flies the shots that `launch` makes with an actor's stats for a skill, either of which may be NONE. They set nothing off. */
export function preview(
  fight: Fight,
  actor: number,
  skill: number,
  seconds: number,
  launch: () => void,
): Trajectory[] {
  const { projectiles, sheets, vitals, core } = fight;
  const { Body } = core.bodies;
  const hadSheet = sheets.isCurrent(actor, skill);
  const trajectories = projectiles.rehearsal.run(launch, seconds, {
    resolve(contact) {
      if (Body.intangible[contact.target] !== 0) return 'ignore';
      return vitals.isInvulnerable(contact.target)
        ? projectiles.hits.rebound(contact)
        : projectiles.hits.carryOn(contact);
    },
    ended: (shot) => releaseShot(fight, shot),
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
  return preview(fight, actor, skill.id, seconds, () => {
    const settings = skill.at(level);
    const use = openCast(fight, actor, skill, level);
    if (refusalOf(fight, use, settings, aim, false) === undefined) {
      for (const effect of settings.effects) if (effect.kind.type === 'fire') runEffect(fight, effect, use);
    }
    fight.uses.close();
  });
}
