import { type DamageGroup, groupBits, Vector } from '@fusillade/ecs-core';
import type { SkillCore } from '../../assemble-core.ts';
import type { EffectInvocation } from '../../invocations/invocation.ts';
import { Stat } from '../../modifiers/stats.ts';

type Needs = Pick<SkillCore, 'core' | 'projectiles' | 'casts' | 'procs' | 'payloads'>;

/** Takes shots out of the air. */
export class ShotClearing {
  private readonly point = new Vector();
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
  }

  /** Discards a group's shots that touch a sphere around the spot. */
  clearAround(use: EffectInvocation, radius: number, hits: DamageGroup): void {
    const { point } = this;
    const { projectiles, casts, core, procs, payloads } = this.parts;
    const { flying, Projectile } = projectiles.shots;
    const team = casts.Cast.team[use.cast];
    const group = groupBits(hits);
    const reach = radius * casts.factor(use.cast, Stat.area);
    procs.spend(use, flying.size >> 4);
    for (let shot = flying.next(0); shot >= 0; shot = flying.next(shot + 1)) {
      if ((core.teams.relation(team, Projectile.team[shot]) & group) === 0) continue;
      projectiles.legs.locateNow(shot, point);
      if (point.distanceTo(use.spot) <= reach + Projectile.radius[shot]) payloads.discard(shot);
    }
  }
}
