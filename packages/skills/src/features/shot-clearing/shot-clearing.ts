import { type DamageGroup, floats, groupBits, ints, SortedRows, Table, Vector } from '@fusillade/ecs-core';
import type { SkillCore } from '../../assemble-core.ts';
import type { Feature } from '../../feature.ts';
import type { EffectInvocation } from '../../invocations/invocation.ts';
import { Stat } from '../../modifiers/stats.ts';

/** The settings of `clear_shots`. */
export interface Clearing {
  readonly radius: number;
  readonly max?: number | undefined;
  readonly hits?: DamageGroup | undefined;
}

type Needs = Pick<SkillCore, 'core' | 'projectiles' | 'casts' | 'budget' | 'payloads'>;

/** Takes shots out of the air. */
export class ShotClearing implements Feature {
  readonly actions = ['clearShots'] as const;
  private readonly point = new Vector();
  /** The shots that it touches, in the order found; then those rows in the order in which they go. */
  private readonly found = new Table({ shot: ints(), distance: floats() });
  private readonly order = new SortedRows();
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
  }

  /** Discards a group's shots that touch a sphere around the spot. */
  clearShots(use: EffectInvocation, { radius, max, hits = 'enemies' }: Clearing): void {
    const { point, found, order } = this;
    const { projectiles, casts, core, budget, payloads } = this.parts;
    const { flying, Projectile } = projectiles.shots;
    const team = casts.Cast.team[use.cast];
    const group = groupBits(hits);
    const reach = radius * casts.factor(use.cast, Stat.area);
    budget.chargeScan(use.cast, flying.size);
    order.length = 0;
    for (let shot = flying.next(0); shot >= 0; shot = flying.next(shot + 1)) {
      if ((core.teams.relation(team, Projectile.team[shot]) & group) === 0) continue;
      if (hits === 'others' && Projectile.owner[shot] === casts.Cast.owner[use.cast]) continue;
      projectiles.legs.locateNow(shot, point);
      const distance = point.distanceTo(use.spot);
      if (distance > reach + Projectile.radius[shot]) continue;
      found.reserve(order.length + 1);
      found.columns.shot[order.length] = shot;
      found.columns.distance[order.length] = distance - Projectile.radius[shot];
      order.push(order.length);
    }
    const { shot, distance } = found.columns;
    if (max !== undefined) order.sort(distance, shot);
    for (let i = 0; i < order.length && i !== max; i++) payloads.discard(shot[order.rows[i]]);
  }
}
