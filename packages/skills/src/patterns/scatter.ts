import { field } from '@fusillade/ecs-core';
import { definePattern } from './pattern.ts';

export const SCATTER_DEFAULTS = { radius: 60, minRadius: 0 };

export const scatter = definePattern({
  type: 'scatter',
  about: 'Each aim point moves by a uniform angle and a uniform distance. The default for shells.',
  fields: {
    radius: field.length('The furthest that it moves.').default(SCATTER_DEFAULTS.radius),
    minRadius: field.length('The least, which makes it a ring.').default(SCATTER_DEFAULTS.minRadius),
  },

  check: ({ radius, minRadius }) =>
    minRadius > radius ? `"minRadius" (${minRadius}) is greater than "radius" (${radius}).` : undefined,

  place(shot, { radius, minRadius }) {
    shot.stray(minRadius + shot.random.next() * (radius - minRadius));
  },
});
