import { clamp, field, MAX_LENGTH } from '@fusillade/ecs-core';
import { perSpeedField } from '../../definitions/shared.ts';
import type { ContextWith } from '../../effects/context.ts';
import { defineEffect } from '../../effects/effect.ts';
import type { Pushes } from './pushes.ts';

export const knockback = defineEffect({
  type: 'knockback',
  about:
    "Pushes the target along the shot's course or the aim, or away from an area's centre. Walls stop it.",
  fields: {
    distance: field.offset('How far, in all. With `to: "self"` it is a dash, or if negative a recoil.'),
    duration: field
      .seconds('It moves evenly over this time, as a dodge roll does. If left out, it starts fast and slows.')
      .optional(),
    perSpeed: perSpeedField("Multiplies the distance by the projectile's speed / this."),
  },
  needsTarget: true,
  signatures: { knockBack: { takes: ['distance', 'duration'] } },

  apply(use, { distance, duration, perSpeed }, context: ContextWith<Pushes>) {
    const isScaled = perSpeed !== undefined && use.speed >= 0;
    context.knockBack(
      use,
      clamp(distance * (isScaled ? use.speed / perSpeed : 1), -MAX_LENGTH, MAX_LENGTH),
      duration,
    );
  },
});

export const pull = defineEffect({
  type: 'pull',
  about:
    "Draws the target towards an area's centre, or else the caster, by no more than the distance to it. Its own walking adds to that. Walls stop it, and so does the caster if both are solid.",
  fields: { distance: field.length('How far, at most.') },
  needsTarget: true,
  signatures: { pull: { takes: ['distance'] } },

  apply: (use, { distance }, context: ContextWith<Pushes>) => context.pull(use, distance),
});
