import { field } from '@fusillade/ecs-core';
import { definePattern } from './pattern.ts';

export const spread = definePattern({
  type: 'spread',
  about: 'Each shot draws a uniform angle within a cone.',
  fields: { degrees: field.degrees('The whole width of the cone.', { min: 0 }) },

  place(shot, { degrees }) {
    shot.degrees += (shot.random.next() - 0.5) * degrees;
  },
});
