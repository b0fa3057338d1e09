import { aoeFinish } from './aoe-finish.ts';
import { defineEffect } from './effect.ts';

export const splash = defineEffect({
  type: 'splash',
  about: 'A blast that breaks its projectile. In `onHit` it also goes off on a wall or the ground.',
  fields: aoeFinish.fields,
  spreads: true,
  shatters: true,
  apply: aoeFinish.apply,
  sees: aoeFinish.sees,
});
