import { NONE } from '@fusillade/ecs-core';
import { defineMove } from './move.ts';

export const chase = defineMove({
  type: 'chase',
  about: 'Goes to the nearest targetable enemy, round walls, tiles and fixed actors, and stops at contact.',
  fields: {},
  onlyChases: true,

  steer(_actor, _settings, steering) {
    const enemy = steering.enemy();
    if (enemy !== NONE) steering.approach(enemy, 0);
  },
});
