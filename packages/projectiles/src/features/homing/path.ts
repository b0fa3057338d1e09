import { field } from '@fusillade/ecs-core';
import { definePath } from '../../paths/path.ts';
import { limitRange, straight } from '../../paths/straight.ts';
import { homingFields } from '../../turning-fields.ts';

export const homing = definePath({
  type: 'homing',
  about: 'Turns towards its target, and then towards the nearest that it has not hit.',
  fields: { speed: field.speed('Its speed.'), ...homingFields },
  falls: true,
  ...straight,

  start(shot, launch, settings, context) {
    context.Flight.speed[shot] = launch.speedFrom(settings.speed);
    // Its own settings count, and not those of an item that makes shots home.
    launch.homing = settings;
    limitRange(shot, launch, context);
  },
});
