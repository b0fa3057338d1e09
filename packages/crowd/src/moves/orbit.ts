import { field, NONE } from '@fusillade/ecs-core';
import { defineMove } from './move.ts';

export const orbit = defineMove({
  type: 'orbit',
  about:
    'Walks round its summoner, from +x towards +y, and turns back at a wall. Without one it stands still.',
  fields: { distance: field.length("From its summoner's centre to its own.") },
  state: ['isReversed'],

  steer(actor, { distance }, steering, { isReversed }) {
    const summoner = steering.summoner();
    if (summoner === NONE) return;
    const { position, point, velocity, angle } = steering;
    const outward = velocity;
    steering.locate(summoner, point).z = position.z;
    // One that walls do not stop can always walk there, and needs no sight.
    if (!steering.sees(summoner) && !steering.canWalk(point)) return steering.approach(summoner, 0);
    if (!outward.pointAlong(point, position)) outward.x = 1;
    // It gets back to its circle first, and goes round with what is left of its step.
    const step = steering.speed * steering.seconds;
    const astray = position.distanceTo(point) - distance;
    const arc = Math.sqrt(Math.max(0, step * step - astray * astray));
    angle.turns = Math.min(1 / 4, arc / (2 * Math.PI * distance) || 0) * (isReversed[actor] ? -1 : 1);
    angle.resolve().rotate(outward);
    point.x += outward.x * distance;
    point.y += outward.y * distance;
    if (!steering.canWalk(point)) {
      if (astray > step) return steering.approach(summoner, 0);
      isReversed[actor] = 1 - isReversed[actor];
    }
    steering.headFor(point);
  },
});
