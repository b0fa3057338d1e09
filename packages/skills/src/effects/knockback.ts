import { field } from '@fusillade/ecs-core';
import { defineEffect } from './effect.ts';

export const knockback = defineEffect({
  type: 'knockback',
  about:
    "Pushes the target along the shot's course or the aim, or away from an area's centre. Walls stop it.",
  fields: {
    distance: field.offset('How far, in all. With `to: "self"` it is a dash, or if negative a recoil.'),
  },
  needsTarget: true,

  apply(use, { distance }, { fight }) {
    const { shove } = fight.pushes;
    shove.x = use.heading.x * distance;
    shove.y = use.heading.y * distance;
    fight.pushes.push(use, 'knockback');
  },
});
