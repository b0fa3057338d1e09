import { field, groupBits } from '@fusillade/ecs-core';
import { effectsField, hitsField, passesWallsField } from '../definitions/shared.ts';
import { Stat } from '../modifiers/stats.ts';
import { defineEffect } from './effect.ts';

export const aoeFinish = defineEffect({
  type: 'aoe_finish',
  about: 'A blast: its effects apply once to each actor within the radius.',
  fields: {
    radius: field.length('In three dimensions, to the nearest point of a body.'),
    effects: effectsField('What it does to each.'),
    edgeScale: field
      .number('Damage falls linearly from 1 at the centre to this at the edge.', { min: 0, max: 100 })
      .default(1),
    airburst: field.flag('It goes off even if its projectile expired without a hit.'),
    hits: hitsField,
    passesWalls: passesWallsField,
  },
  spreads: true,

  apply(use, { radius, effects, edgeScale, airburst, hits, passesWalls }, { fight }) {
    if (use.phantom && !airburst) return;
    const { areas, casts, channels, core } = fight;
    const search = areas.around(use, use.spot, groupBits(hits));
    search.range = radius * casts.factor(use.cast, Stat.area);
    search.sight = areas.sightFrom(use, use.spot, passesWalls);
    if (channels.blast.wanted) {
      core.log.write(channels.blast).text(casts.skillName(use.cast)).point(use.spot).number(search.range);
    }
    areas.edgeScale = edgeScale;
    areas.affectAll(use, effects);
  },

  // Any other blast goes off where its target is.
  sees: (use, { passesWalls }, { fight }, actor) =>
    use.effect?.common.at(1).to === 'self' ? fight.areas.sees(use, passesWalls, actor) : undefined,
});
