import { NONE } from '@fusillade/ecs-core';
import type { Fight } from '../fight.ts';

/**
 * Before an actor changes its team or whether it is targetable. Windups, bursts and beams let go of a target that
 * is to be untargetable, or that turns from their enemy to their ally or back.
 */
export function reviewTargets(fight: Fight, actor: number, team: number, isTargetable: boolean): void {
  const { bodies, teams } = fight.core;
  const { Body } = bodies;
  const isHiding = !isTargetable && Body.targetable[actor] === 1;
  if (!isHiding && team === Body.team[actor]) return;
  for (const stored of [fight.windups.pending, fight.bursts.pending, fight.beams.live]) {
    for (const row of stored.rows) {
      const target = bodies.findIn(stored.Use.target, row);
      if (target === NONE) continue;
      const before = teams.relation(stored.teamOf(row), Body.team[target]);
      const after = teams.relation(
        stored.anchorOf(row) === actor ? team : stored.teamOf(row),
        target === actor ? team : Body.team[target],
      );
      if (before !== after || (isHiding && target === actor)) stored.loseTarget(row);
    }
  }
}
