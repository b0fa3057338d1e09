import { field } from '@fusillade/ecs-core';
import { definePattern } from './pattern.ts';
import { scatterRadiusField, usualScatter } from './scatter.ts';

export const perpendicular = definePattern({
  type: 'perpendicular',
  about: 'A line across the aim, centred on it, so that the shots fly parallel.',
  fields: {
    spacing: field.length('Between neighbours.').default(18),
    scatterRadius: scatterRadiusField('A lone shell scatters by this instead.'),
  },

  place(shot, { spacing, scatterRadius }) {
    if (shot.count === 1 && shot.lands)
      shot.stray(shot.random.next() * (scatterRadius ?? usualScatter(shot)));
    else shot.side += shot.rank * spacing;
  },
});
