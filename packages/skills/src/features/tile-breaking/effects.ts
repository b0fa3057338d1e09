import { field } from '@fusillade/ecs-core';
import type { ContextWith } from '../../effects/context.ts';
import { defineEffect } from '../../effects/effect.ts';
import type { TileBreaking } from './tile-breaking.ts';

export const breakTiles = defineEffect({
  type: 'break_tiles',
  about:
    'Empties the tiles that a sphere touches, for good, with a `tileBreak` event for each. Shots stuck in them fall.',
  fields: { radius: field.length('It scales with the `area` stat.') },
  spreads: true,
  signatures: { breakTiles: { takes: ['radius'] } },

  apply: (use, { radius }, context: ContextWith<TileBreaking>) => context.breakTiles(use, radius),
});
