import { field, NONE } from '@fusillade/ecs-core';
import { defineMove } from './move.ts';

/** It is held up while it makes less than this share of its speed. */
const LEAST_HEADWAY = 0.5;
/**
 * Seconds of that before it turns back, going forwards and in reverse. Of two that meet, the one in reverse turns first,
 * so in the open all come to go the same way.
 */
const PATIENCE = [0.3, 0.1];

export const orbit = defineMove({
  type: 'orbit',
  about:
    'Walks round its summoner, from +x towards +y, and turns back when a wall or an actor holds it up. Without one it stands still.',
  fields: { distance: field.length("From its summoner's centre to its own.") },
  state: ['isReversed', 'heldFor', 'isLost'],

  steer(actor, { distance }, steering, { isReversed, heldFor, isLost }) {
    const summoner = steering.summoner();
    if (summoner === NONE) return;
    const { position, point, velocity: outward, angle, speed, seconds } = steering;
    heldFor[actor] = steering.headway < speed * LEAST_HEADWAY ? heldFor[actor] + seconds : 0;
    const turnsBack = heldFor[actor] > PATIENCE[isReversed[actor]];
    if (turnsBack) {
      isReversed[actor] = 1 - isReversed[actor];
      heldFor[actor] = 0;
    }

    steering.locate(summoner, point).z = position.z;
    const step = speed * seconds;
    const astray = position.distanceTo(point) - distance;
    // It may pass behind a pillar, but one that is cut off goes back until it sees its summoner.
    const isHidden = !steering.sees(summoner) && !steering.canWalk(point) && steering.gapTo(summoner) > step;
    isLost[actor] = +(isHidden && (isLost[actor] === 1 || turnsBack || astray > step));
    if (isLost[actor] === 1) return steering.approach(summoner, 0);

    if (!outward.pointAlong(point, position)) outward.x = 1;
    // From outside it catches up first. From inside it goes round as it goes out, since a wall may keep it in.
    const arc = astray < 0 ? Math.max(step, -astray) : Math.sqrt(Math.max(0, step * step - astray * astray));
    angle.turns = Math.min(1 / 4, arc / (2 * Math.PI * distance) || 0) * (isReversed[actor] ? -1 : 1);
    angle.resolve().rotate(outward);
    point.x += outward.x * distance;
    point.y += outward.y * distance;
    if (astray > step && !steering.canWalk(point)) steering.approach(summoner, 0);
    else steering.headFor(point);
  },
});
