import { field } from '@fusillade/ecs-core';
import { hitsField } from '../../definitions/shared.ts';
import type { ContextWith } from '../../effects/context.ts';
import { defineEffect } from '../../effects/effect.ts';
import { SETTINGS } from '../../effects/signature.ts';
import type { ShotClearing } from './shot-clearing.ts';

export const clearShots = defineEffect({
  type: 'clear_shots',
  about: 'Removes the projectiles that touch a sphere, without setting anything off.',
  fields: {
    radius: field.length('Its size.'),
    max: field.count('It takes only this many, nearest first.').optional(),
    hits: hitsField,
  },
  spreads: true,
  signatures: { clearShots: { takes: [SETTINGS] } },

  apply: (use, settings, context: ContextWith<ShotClearing>) => context.clearShots(use, settings),
});
