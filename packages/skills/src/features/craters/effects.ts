import { field } from '@fusillade/ecs-core';
import type { ContextWith } from '../../effects/context.ts';
import { defineEffect } from '../../effects/effect.ts';
import type { TerrainEdits } from './terrain-edits.ts';

export const crater = defineEffect({
  type: 'crater',
  about: 'Lowers the terrain, for good. Actors on it settle, and shots stuck in it fall. It needs a terrain.',
  fields: {
    radius: field.length('Along the ground.'),
    depth: field.length('At the centre. The radius if left out.').optional(),
  },
  spreads: true,

  apply(use, { radius, depth }, context: ContextWith<TerrainEdits>) {
    if (!use.expiredWithoutHit) context.dig(use, radius, depth);
  },
});
