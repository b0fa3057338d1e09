import { defineEffect } from './effect.ts';

export const teleport = defineEffect({
  type: 'teleport',
  about:
    'Moves the caster to the aim point, or to where its projectile broke. In `onHit` it also goes off on a wall or the ground.',
  fields: {},
  shatters: true,

  apply(use, _settings, { fight }) {
    if (!use.phantom) fight.teleports.send(use);
  },
});
