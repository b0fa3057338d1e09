import { fireFields } from '../shots/salvos.ts';
import { defineEffect } from './effect.ts';

export const fire = defineEffect({
  type: 'fire',
  about: 'Fires a volley of projectiles.',
  fields: fireFields,
  spreads: true,
  apply: (use, settings, { fight }) => fight.salvos.fire(use, settings),
  refusal: (use, settings, { fight }) => fight.salvos.refusal(use, settings),
  band: (use, settings, { fight }, band) => fight.salvos.band(use, settings, band),

  follows({ projectile }, { fight }) {
    const pool = fight.payloads.poolOf(projectile);
    return pool.path.followsOwner?.(pool.pathSettings(1)) ?? false;
  },
});
