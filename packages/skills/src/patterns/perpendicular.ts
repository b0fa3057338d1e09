import { field } from '@fusillade/ecs-core';
import { definePattern } from './pattern.ts';
import { SCATTER_DEFAULTS } from './scatter.ts';

export const perpendicular = definePattern({
  type: 'perpendicular',
  about: 'A line across the aim, centred on it, so that the shots fly parallel.',
  fields: {
    spacing: field.length('Between neighbours.').default(18),
    scatterRadius: field.length('A lone shell scatters by this instead.').default(SCATTER_DEFAULTS.radius),
  },

  place(shot, { spacing, scatterRadius }) {
    if (shot.count === 1 && shot.lands) shot.stray(shot.random.next() * scatterRadius);
    else shot.side += shot.rank * spacing;
  },
});
