import { field, NONE } from '@fusillade/ecs-core';
import { defineMove } from './move.ts';

export const follow = defineMove({
  type: 'follow',
  about: 'Goes with its summoner, round walls, tiles and fixed actors. Without one it stands still.',
  fields: { distance: field.length("It stops when its centre is this near to its summoner's.") },

  steer(_actor, { distance }, steering) {
    const summoner = steering.summoner();
    if (summoner === NONE) return;
    const { position, point } = steering;
    steering.locate(summoner, point).z = position.z;
    const apart = position.distanceTo(point);
    if (apart > distance || !steering.sees(summoner))
      steering.approach(summoner, Math.max(0, distance - apart + steering.gapTo(summoner)));
  },
});
