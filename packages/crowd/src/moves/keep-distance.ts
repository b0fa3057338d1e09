import { field, NONE } from '@fusillade/ecs-core';
import { defineMove } from './move.ts';

/** Of the band between `min` and `max`: how far into it the actor goes, so that a nudge does not put it out again. */
const INSET = 0.25;

export const keepDistance = defineMove({
  type: 'keep_distance',
  about: 'Goes to between two distances from the nearest targetable enemy, with a line of sight.',
  fields: {
    min: field.length('The least gap, from edge to edge.'),
    max: field.length('The greatest gap.'),
  },
  check: ({ min, max }) => (min > max ? 'min must not be above max' : undefined),

  steer(_actor, { min, max }, steering) {
    const enemy = steering.enemy();
    if (enemy === NONE) return;
    const inset = Math.max(0, max - min) * INSET;
    const gap = steering.gapTo(enemy);
    if (!steering.sees(enemy)) steering.approach(enemy, 0);
    else if (gap < min + inset) steering.retreat(enemy, min + inset, true);
    else if (gap > max - inset) steering.approach(enemy, max - inset);
    else steering.watch(enemy);
  },
});
