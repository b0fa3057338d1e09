import { field } from '@fusillade/ecs-core';
import { airburstField } from '../../definitions/shared.ts';
import type { ContextWith } from '../../effects/context.ts';
import { defineEffect } from '../../effects/effect.ts';
import type { TerrainEdits } from './terrain-edits.ts';

export const crater = defineEffect({
  type: 'crater',
  about: 'Lowers the terrain, for good. Actors on it settle, and shots stuck in it fall. It needs a terrain.',
  fields: {
    radius: field.length('Along the ground.'),
    depth: field.length('At the centre. The radius if left out.').optional(),
    airburst: airburstField,
  },
  spreads: true,
  signatures: { dig: { takes: ['radius', 'depth'] } },

  apply(use, { radius, depth, airburst }, context: ContextWith<TerrainEdits>) {
    if (airburst || !use.expiredWithoutHit) context.dig(use, radius, depth);
  },
});
