import { airburstField } from '../../definitions/shared.ts';
import type { ContextWith } from '../../effects/context.ts';
import { defineEffect } from '../../effects/effect.ts';
import type { Teleports } from './teleports.ts';

export const teleport = defineEffect({
  type: 'teleport',
  about:
    'Moves the caster to the aim point, or to where its projectile broke. In `onHit` it also goes off on a wall or the ground.',
  fields: { airburst: airburstField },
  shatters: true,
  signatures: { teleport: { takes: [] } },

  apply(use, { airburst }, context: ContextWith<Teleports>) {
    if (airburst || !use.expiredWithoutHit) context.teleport(use);
  },
});
