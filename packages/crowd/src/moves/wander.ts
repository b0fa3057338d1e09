import { field } from '@fusillade/ecs-core';
import { defineMove } from './move.ts';

export const wander = defineMove({
  type: 'wander',
  about: "Walks about, by the fight's own random numbers.",
  fields: {
    interval: field.interval('About how long it keeps one heading, unless it meets a wall.').default(1.5),
  },
  state: ['headingX', 'headingY', 'until'],

  steer(actor, { interval }, steering, { headingX, headingY, until }) {
    const { position, point, velocity, speed, random, angle } = steering;
    point.x = position.x + headingX[actor] * speed * steering.seconds;
    point.y = position.y + headingY[actor] * speed * steering.seconds;
    if (steering.time >= until[actor] || !steering.canWalk(point)) {
      angle.turns = random.next();
      headingX[actor] = angle.resolve().cos;
      headingY[actor] = angle.sin;
      until[actor] = steering.time + interval * (0.5 + random.next());
    }
    velocity.x = headingX[actor] * speed;
    velocity.y = headingY[actor] * speed;
  },
});
