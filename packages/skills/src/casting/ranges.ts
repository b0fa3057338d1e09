import { type Core, groupBits, NONE, Vector } from '@fusillade/ecs-core';
import type { Level } from '@fusillade/level';
import type { SkillSettings } from '../definitions/skill.ts';
import { AT_SPOT, AT_TARGET, type EffectInvocation } from '../invocations/invocation.ts';
import type { Invocations } from '../invocations/invocations.ts';
import type { Casts } from './casts.ts';
import type { Targeting } from './targeting.ts';

interface Needs {
  core: Core;
  level: Level;
  casts: Casts;
  invocations: Invocations;
  targeting: Targeting;
}

/** Keeps what a skill does within its `target.range`. */
export class Ranges {
  private readonly place = new Vector();
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
  }

  /** Forgets a target that is beyond the skill's range or fails its `if`, so that direct effects miss it. The spot stays. */
  dropUnfitTarget(use: EffectInvocation, settings: SkillSettings): void {
    const { targeting } = this.parts;
    if (use.target === NONE) return;
    if (targeting.isInRange(use, settings, use.target) && targeting.suits(use, settings, use.target)) return;
    this.dropTarget(use);
  }

  /** The same for an inherited target that is not `among` those whom the skill picks from. */
  dropWrongSide(use: EffectInvocation, { target }: SkillSettings): void {
    if (!target || use.target === NONE) return;
    const { casts, core } = this.parts;
    const relation = core.teams.relation(casts.Cast.team[use.cast], core.bodies.Body.team[use.target]);
    if ((relation & groupBits(target.among)) === 0) this.dropTarget(use);
  }

  private dropTarget(use: EffectInvocation): void {
    this.parts.invocations.setTarget(use, NONE);
    if (use.aim === AT_TARGET) use.aim = AT_SPOT;
  }

  /** Draws the spot back towards the origin until, seen from above, it is within range of the caster's edge. */
  keepSpotInRange(use: EffectInvocation, settings: SkillSettings): void {
    if (!settings.target) return;
    const { origin, spot } = use;
    const { Body } = this.parts.core.bodies;
    const caster = use.anchored ? this.parts.invocations.casterOf(use) : NONE;
    const reach = settings.target.range + Body.radius[caster];
    const halfWidth = Body.halfWidth[caster];
    const halfDepth = Body.halfDepth[caster];
    const x = Math.abs(spot.x - origin.x);
    const y = Math.abs(spot.y - origin.y);
    const gapX = Math.max(0, x - halfWidth);
    const gapY = Math.max(0, y - halfDepth);
    if (gapX * gapX + gapY * gapY <= reach * reach || this.parts.targeting.solvesArcs(use, settings)) return;

    // What is in range is a box with round corners. The line to the spot leaves it by a side, or else by a corner.
    let share = Math.min(x > 0 ? (halfWidth + reach) / x : 1, y > 0 ? (halfDepth + reach) / y : 1);
    if (share * x > halfWidth && share * y > halfDepth) {
      const square = x * x + y * y;
      const across = x * halfDepth - y * halfWidth;
      const halfChord = Math.sqrt(Math.max(0, square * reach * reach - across * across));
      share = (x * halfWidth + y * halfDepth + halfChord) / square;
    }
    const { terrain } = this.parts.level;
    const nearer = this.place.copy(spot);
    nearer.x = origin.x + (spot.x - origin.x) * share;
    nearer.y = origin.y + (spot.y - origin.y) * share;
    if (terrain.exists && (use.isUndermined || terrain.supports(spot)))
      nearer.z = terrain.measure(nearer).height;
    else if (spot.z > origin.z) nearer.z = origin.z + (spot.z - origin.z) * share;
    use.moveSpot(nearer);
    use.aim = AT_SPOT;
  }

  /** Follows a target that has left the skill's range only as far as the edge of that range. A lost one's last place is the spot. */
  followWithinRange(use: EffectInvocation, settings: SkillSettings): void {
    const { invocations, targeting } = this.parts;
    if (use.aim !== AT_TARGET) return;
    if (use.target !== NONE) {
      if (targeting.isInRange(use, settings, use.target)) return;
      invocations.spotOn(use, use.target);
    }
    use.aim = AT_SPOT;
    this.keepSpotInRange(use, settings);
  }
}
