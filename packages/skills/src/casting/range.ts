import { NONE } from '@fusillade/ecs-core';
import type { SkillSettings } from '../definitions/skill.ts';
import type { Fight } from '../fight.ts';
import { Band } from './targeting.ts';
import { AT_SPOT, AT_TARGET, type Use } from './use.ts';

const band = new Band();

/** Forgets a target that is beyond the skill's range, so that direct effects miss it. The spot stays. */
export function dropTargetOutOfRange(fight: Fight, use: Use, settings: SkillSettings): void {
  if (use.target === NONE || fight.targeting.isInRange(use, settings, use.target)) return;
  fight.uses.setTarget(use, NONE);
  if (use.aim === AT_TARGET) use.aim = AT_SPOT;
}

/** Draws the spot back towards the origin until, seen from above, it is within range of the caster's edge. */
export function keepSpotInRange(fight: Fight, use: Use, settings: SkillSettings): void {
  if (!settings.target) return;
  const { origin, spot } = use;
  const { Body } = fight.core.bodies;
  const caster = use.anchored ? fight.ownerOf(use) : NONE;
  const reach = settings.target.range + Body.radius[caster];
  const halfWidth = Body.halfWidth[caster];
  const halfDepth = Body.halfDepth[caster];
  const x = Math.abs(spot.x - origin.x);
  const y = Math.abs(spot.y - origin.y);
  const gapX = Math.max(0, x - halfWidth);
  const gapY = Math.max(0, y - halfDepth);
  if (gapX * gapX + gapY * gapY <= reach * reach || solvesArcs(fight, use, settings)) return;

  // What is in range is a box with round corners. The line to the spot leaves it by a side, or else by a corner.
  let share = Math.min(x > 0 ? (halfWidth + reach) / x : 1, y > 0 ? (halfDepth + reach) / y : 1);
  if (share * x > halfWidth && share * y > halfDepth) {
    const square = x * x + y * y;
    const across = x * halfDepth - y * halfWidth;
    const halfChord = Math.sqrt(Math.max(0, square * reach * reach - across * across));
    share = (x * halfWidth + y * halfDepth + halfChord) / square;
  }
  const { terrain } = fight.level;
  const isOnTerrain = terrain.exists && terrain.supports(spot);
  spot.x = origin.x + (spot.x - origin.x) * share;
  spot.y = origin.y + (spot.y - origin.y) * share;
  if (isOnTerrain) spot.z = terrain.measure(spot).height;
  else if (spot.z > origin.z) spot.z = origin.z + (spot.z - origin.z) * share;
  use.aim = AT_SPOT;
}

/** An arcing skill reaches what its arc does, and refuses an aim beyond that. */
function solvesArcs(fight: Fight, use: Use, { effects }: SkillSettings): boolean {
  band.reach = -1;
  for (let i = 0; i < effects.length; i++) {
    const { kind } = effects[i];
    kind.band?.(use, effects[i].at(fight.casts.Cast.level[use.cast]), fight.contextOf(kind), band);
  }
  return band.reach >= 0;
}
