import { field } from '@fusillade/ecs-core';
import { definePattern } from './pattern.ts';

export const ring = definePattern({
  type: 'ring',
  about: 'Evenly all the way round, starting on the aim.',
  fields: {
    offsetDegrees: field.degrees('Turns the whole ring.').default(0),
    radius: field.length('How far out each shot starts.').default(0),
  },

  place(shot, { offsetDegrees, radius }) {
    shot.degrees += offsetDegrees + (360 * shot.index) / shot.count;
    shot.forward += radius;
  },
});
