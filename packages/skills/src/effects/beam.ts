import { beamFields } from '../areas/beams.ts';
import { Stat } from '../modifiers/stats.ts';
import { defineEffect } from './effect.ts';

export const beam = defineEffect({
  type: 'beam',
  about:
    'A level line that walls stop. With a duration it stays with the caster and follows its target or aim.',
  fields: beamFields,
  spreads: true,

  check: ({ duration, interval }) =>
    (duration === undefined) === (interval === undefined)
      ? undefined
      : 'a sustained beam needs both "duration" and "interval", and an instant one neither.',

  apply: (use, settings, { fight }) => fight.beams.fire(use, settings),

  sees({ origin, cast }, { width }, { fight: { casts, level } }, actor) {
    const cover = level.cover.ofShot(origin, casts.Cast.team[cast]);
    if (!cover) return true;
    cover.sweep.radius = cover.sweep.halfHeight = (width / 2) * casts.factor(cast, Stat.area);
    cover.sweep.meetsGround = level.terrain.exists;
    return cover.sees(actor);
  },

  band({ origin, cast }, { width }, { fight }, band) {
    const half = (width / 2) * fight.casts.factor(cast, Stat.area);
    band.include(origin.z - half, origin.z + half);
  },
});
