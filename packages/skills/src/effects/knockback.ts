import { clamp, field, MAX_LENGTH } from '@fusillade/ecs-core';
import { perSpeedField } from '../definitions/shared.ts';
import { defineEffect } from './effect.ts';

export const knockback = defineEffect({
  type: 'knockback',
  about:
    "Pushes the target along the shot's course or the aim, or away from an area's centre. Walls stop it.",
  fields: {
    distance: field.offset('How far, in all. With `to: "self"` it is a dash, or if negative a recoil.'),
    perSpeed: perSpeedField("Multiplies the distance by the projectile's speed / this."),
  },
  needsTarget: true,

  apply(use, settings, { fight }) {
    const { shove } = fight.pushes;
    const isScaled = settings.perSpeed !== undefined && use.speed >= 0;
    const distance = clamp(
      settings.distance * (isScaled ? use.speed / settings.perSpeed : 1),
      -MAX_LENGTH,
      MAX_LENGTH,
    );
    shove.x = use.heading.x * distance;
    shove.y = use.heading.y * distance;
    fight.pushes.push(use, 'knockback');
  },
});
