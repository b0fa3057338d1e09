import { field } from '@fusillade/ecs-core';
import { definePattern } from './pattern.ts';

export const spiral = definePattern({
  type: 'spiral',
  about: 'Turns between shots, and carries on from one cast to the next.',
  fields: {
    stepDegrees: field.degrees('The turn between one shot of an arm and its next.'),
    arms: field.count('Evenly spaced arms, which the shots take in turn.', { min: 1 }).default(1),
    interval: field.seconds('The time between steps within a cast.').default(0),
  },

  place(shot, { stepDegrees, arms, interval }) {
    const nth = shot.serial * shot.count + shot.index;
    const step = Math.floor(nth / arms);
    shot.degrees += step * stepDegrees + (360 * (nth - step * arms)) / arms;
    shot.delay += Math.floor(shot.index / arms) * interval;
  },
});
