import type { EffectContext } from '../../effects/context.ts';
import { defineFeatureEffect } from '../../effects/effect.ts';

import type { EffectInvocation } from '../../invocations/invocation.ts';
import { type BlastSettings, Blasts, blastFields, checkBlast } from './blasts.ts';

/** Only a blast around the caster travels. Any other goes off where its target is. */
function sees(
  use: EffectInvocation,
  { passesWalls }: BlastSettings,
  context: EffectContext<never>,
  actor: number,
) {
  if (use.effect?.common.at(1).to !== 'self') return undefined;
  return passesWalls || context.seesInArea(use, actor);
}

export const aoeFinish = defineFeatureEffect(Blasts, {
  type: 'aoe_finish',
  about: 'A blast: its effects apply once to each actor within the radius.',
  fields: blastFields,
  check: checkBlast,
  spreads: true,

  apply: (use, settings, { feature }) => feature.explode(use, settings),
  sees,
});

export const splash = defineFeatureEffect(Blasts, {
  type: 'splash',
  about: 'A blast that breaks its projectile. In `onHit` it also goes off on a wall or the ground.',
  fields: blastFields,
  check: checkBlast,
  spreads: true,
  shatters: true,
  apply: (use, settings, { feature }) => feature.explode(use, settings),
  sees,
});
