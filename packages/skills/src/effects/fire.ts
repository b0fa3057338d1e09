import { fireFields } from '../shots/salvos.ts';
import { defineEffect } from './effect.ts';

export const fire = defineEffect({
  type: 'fire',
  about: 'Fires a volley of projectiles.',
  fields: fireFields,
  spreads: true,

  check({ projectile, arcing, lobber }) {
    // One that has problems of its own has no fields.
    const isHoming = projectile.fields !== undefined && projectile.at(1).path.kind.type === 'homing';
    return (arcing || lobber) && isHoming
      ? `"arcing" cannot solve for the homing path of "${projectile.name}", so it could never fire.`
      : undefined;
  },

  reaches: (use, settings, { fight }) => fight.salvos.reaches(use, settings),
  sees: (use, settings, { fight }, actor) => fight.salvos.sees(use, settings, actor),
  apply: (use, settings, { fight }) => fight.salvos.fire(use, settings),
  refusal: (use, settings, { fight }) => fight.salvos.refusal(use, settings),
  band: (use, settings, { fight }, band) => fight.salvos.band(use, settings, band),

  follows({ projectile }, { fight }) {
    const pool = fight.payloads.poolOf(projectile);
    return pool.path.followsOwner?.(pool.pathSettings(1)) ?? false;
  },
});
