import { field, groupBits, Vector } from '@fusillade/ecs-core';
import { hitsField } from '../definitions/shared.ts';
import { Stat } from '../modifiers/stats.ts';
import { defineEffect } from './effect.ts';

const point = new Vector();

export const clearShots = defineEffect({
  type: 'clear_shots',
  about: 'Removes the projectiles that touch a sphere, without setting anything off.',
  fields: { radius: field.length('Its size.'), hits: hitsField },
  spreads: true,

  apply(use, { radius, hits }, { fight }) {
    const { projectiles, casts, core, procs } = fight;
    const { flying, Projectile } = projectiles.shots;
    const team = casts.Cast.team[use.cast];
    const group = groupBits(hits);
    const reach = radius * casts.factor(use.cast, Stat.area);
    procs.spend(use, flying.size >> 4);
    for (let shot = flying.next(0); shot >= 0; shot = flying.next(shot + 1)) {
      if ((core.teams.relation(team, Projectile.team[shot]) & group) === 0) continue;
      projectiles.legs.locateNow(shot, point);
      if (point.distanceTo(use.spot) <= reach + Projectile.radius[shot]) fight.payloads.discard(shot);
    }
  },
});
