import { field } from '@fusillade/ecs-core';
import { definePattern } from './pattern.ts';

export const burst = definePattern({
  type: 'burst',
  about:
    "One shot after another, each from where the caster then is. The caster's death cancels the rest, and so may a stun.",
  fields: {
    interval: field.seconds('Between shots, or groups, at a `castRate` of 1.'),
    size: field
      .count('Shots that leave together. Patterns listed after this one arrange each group.', { min: 1 })
      .default(1),
  },

  place(shot, { interval, size }) {
    const group = Math.floor(shot.index / size);
    shot.delay += group * interval;
    shot.index -= group * size;
    shot.count = Math.min(size, shot.count - group * size);
  },
});
