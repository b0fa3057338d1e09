import { field } from '@fusillade/ecs-core';
import { definePattern, type Placement } from './pattern.ts';

const USUAL_RADIUS = 60;
const SHARE_OF_DISTANCE = 0.3;

export const SCATTER_DEFAULTS = { count: undefined, radius: undefined, minRadius: 0 };

export const scatterRadiusField = (about: string) =>
  field
    .length(`${about} If left out, ${USUAL_RADIUS}, or ${SHARE_OF_DISTANCE} of the distance if that is less.`)
    .optional();

/** The radius that is left out. It shrinks with the distance, so that it suits metres as well as pixels. */
export const usualScatter = ({ distance, isCentred }: Placement) =>
  isCentred ? USUAL_RADIUS : Math.min(USUAL_RADIUS, SHARE_OF_DISTANCE * distance);

export const scatter = definePattern({
  type: 'scatter',
  about: 'Each aim point moves by a uniform angle and a uniform distance. The default for shells.',
  fields: {
    radius: scatterRadiusField('The furthest that it moves.'),
    minRadius: field.length('The least, which makes it a ring.').default(SCATTER_DEFAULTS.minRadius),
  },

  check: ({ radius = USUAL_RADIUS, minRadius }) =>
    minRadius > radius ? `"minRadius" (${minRadius}) is greater than "radius" (${radius}).` : undefined,

  place(shot, { radius, minRadius }) {
    const furthest = radius ?? Math.max(minRadius, usualScatter(shot));
    shot.stray(minRadius + shot.random.next() * (furthest - minRadius));
  },
});
