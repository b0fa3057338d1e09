import { field } from '@fusillade/ecs-core';
import { defineFeatureEffect } from '../../effects/effect.ts';
import { TileBreaking } from './tile-breaking.ts';

export const breakTiles = defineFeatureEffect(TileBreaking, {
  type: 'break_tiles',
  about:
    'Empties the tiles that a sphere touches, for good, with a `tileBreak` event for each. Shots stuck in them fall.',
  fields: { radius: field.length('It scales with the `area` stat.') },
  spreads: true,
  apply: (use, { radius }, { feature }) => feature.breakAround(use, radius),
});
