import { field } from '@fusillade/ecs-core';
import { definePath } from './path.ts';
import { limitRange, straight } from './straight.ts';

export const direction = definePath({
  type: 'direction',
  about: 'Flies straight along the aim.',
  fields: {
    speed: field.speed('Its speed as it leaves.'),
    acceleration: field
      .offset('Speed gained each second. If negative, it slows and comes to rest.')
      .default(0),
    maxSpeed: field.speed('Where acceleration stops.').optional(),
    range: field.length('How far it flies before it is `expired`, if its lifetime allows.').optional(),
  },
  falls: true,
  ...straight,

  start(shot, launch, settings, context) {
    const { Flight } = context;
    const speed = launch.speedFrom(settings.speed);
    Flight.speed[shot] = speed;
    const acceleration = settings.acceleration * launch.speedScale;
    if (acceleration !== 0) {
      const finalSpeed = acceleration < 0 ? 0 : (settings.maxSpeed ?? Infinity) * launch.speedScale;
      Flight.acceleration[shot] = acceleration;
      Flight.bend[shot] = Math.abs(acceleration);
      Flight.until[shot] = Flight.since[shot] + Math.max(0, (finalSpeed - speed) / acceleration);
    }
    limitRange(shot, launch, context, settings.range);
  },

  steadySpeed: ({ speed, acceleration, range }) =>
    acceleration === 0 && range === undefined ? speed : undefined,

  restart(shot, { scale }, { Flight }) {
    Flight.bend[shot] *= scale;
  },

  finishLeg(shot, { Flight }) {
    if (Flight.acceleration[shot] < 0) Flight.speed[shot] = 0;
    Flight.acceleration[shot] = Flight.bend[shot] = 0;
    return undefined;
  },
});
