import { field } from '@fusillade/ecs-core';
import { defineFeatureEffect } from '../../effects/effect.ts';
import { TerrainEdits } from './terrain-edits.ts';

export const crater = defineFeatureEffect(TerrainEdits, {
  type: 'crater',
  about: 'Lowers the terrain, for good. Actors on it settle, and shots stuck in it fall. It needs a terrain.',
  fields: {
    radius: field.length('Along the ground.'),
    depth: field.length('At the centre. The radius if left out.').optional(),
  },
  spreads: true,

  apply(use, { radius, depth = radius }, { feature }) {
    if (!use.expiredWithoutHit) feature.dig(use, radius, depth);
  },
});
