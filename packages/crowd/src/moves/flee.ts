import { NONE } from '@fusillade/ecs-core';
import { defineMove } from './move.ts';

export const flee = defineMove({
  type: 'flee',
  about: 'Goes away from the nearest targetable enemy, along walls, until it is in a corner.',
  fields: {},

  steer(_actor, _settings, steering) {
    const enemy = steering.enemy();
    if (enemy !== NONE) steering.retreat(enemy, Infinity);
  },
});
