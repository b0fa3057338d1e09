import { field, NONE } from '@fusillade/ecs-core';
import { defineEffect } from './effect.ts';

export const pull = defineEffect({
  type: 'pull',
  about: "Draws the target towards an area's centre, or else the caster, and never past it. Walls stop it.",
  fields: { distance: field.length('How far, at most.') },
  needsTarget: true,

  apply(use, { distance }, { fight }) {
    const { pushes, core } = fight;
    const { shove } = pushes;
    const caster = fight.ownerOf(use);
    if (use.inArea || caster === NONE) shove.copy(use.inArea ? use.centre : use.origin);
    else core.bodies.locate(caster, shove);
    shove.span(pushes.destinationOf(use.target), shove).z = 0;
    const share = shove.length > distance ? distance / shove.length : 1;
    shove.x *= share;
    shove.y *= share;
    pushes.push(use, 'pull');
  },
});
