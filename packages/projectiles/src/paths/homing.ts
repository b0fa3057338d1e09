import { field } from '@fusillade/ecs-core';
import { homingFields } from '../definition.ts';
import { definePath } from './path.ts';
import { limitRange, straight } from './straight.ts';

export const homing = definePath({
  type: 'homing',
  about: 'Turns towards its target, and then towards the nearest that it has not hit.',
  fields: { speed: field.speed('Its speed.'), ...homingFields },
  falls: true,
  ...straight,
  isSteady: () => true,

  start(shot, launch, settings, context) {
    context.Flight.speed[shot] = launch.speedFrom(settings.speed);
    context.projectiles.homing.attach(shot, launch, settings);
    limitRange(shot, launch, context);
  },
});
