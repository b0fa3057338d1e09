import { field } from '@fusillade/ecs-core';
import {
  airburstField,
  effectsField,
  falloffField,
  hitsField,
  passesWallsField,
} from '../../definitions/shared.ts';
import type { ContextWith } from '../../effects/context.ts';
import { defineEffect } from '../../effects/effect.ts';
import { SETTINGS } from '../../effects/signature.ts';
import type { Blasts } from './blasts.ts';

export const aoeFinish = defineEffect({
  type: 'aoe_finish',
  about: 'A blast: its effects apply once to each actor within the radius.',
  fields: {
    radius: field.length('In three dimensions, to the nearest point of a body.'),
    effects: effectsField('What it does to each.'),
    edgeScale: field
      .number('Damage falls linearly from 1 at the centre to this at the edge.', { min: 0, max: 100 })
      .default(1),
    falloff: falloffField,
    airburst: airburstField,
    hits: hitsField,
    passesWalls: passesWallsField,
  },
  spreads: true,
  signatures: { explode: { takes: [SETTINGS] } },

  check: ({ edgeScale, falloff }) =>
    edgeScale !== 1 && falloff.length > 0
      ? 'give it an "edgeScale" or a "falloff", and not both.'
      : undefined,

  apply(use, settings, context: ContextWith<Blasts>) {
    if (settings.airburst || !use.expiredWithoutHit) context.explode(use, settings);
  },
  // Only a blast around the caster travels. Any other goes off where its target is.
  sees: (use, { passesWalls }, context, actor) =>
    use.isToSelf ? passesWalls || context.seesInArea(use, actor) : undefined,
});

export const splash = defineEffect({
  ...aoeFinish,
  type: 'splash',
  about: 'A blast that breaks its projectile. In `onHit` it also goes off on a wall or the ground.',
  shatters: true,
  signatures: undefined,
});
