import { field } from '@fusillade/ecs-core';
import { Stat } from '../modifiers/stats.ts';
import { defineEffect } from './effect.ts';

export const crater = defineEffect({
  type: 'crater',
  about: 'Lowers the terrain, for good. Actors on it settle, and shots stuck in it fall. It needs a terrain.',
  fields: {
    radius: field.length('Along the ground.'),
    depth: field.length('At the centre. The radius if left out.').optional(),
  },
  spreads: true,

  apply(use, { radius, depth }, { fight }) {
    if (use.phantom) return;
    const { crater } = fight.earthworks;
    const scale = fight.casts.factor(use.cast, Stat.area);
    crater.radius = radius * scale;
    crater.depth = (depth ?? radius) * scale;
    fight.earthworks.dig(use);
  },
});
