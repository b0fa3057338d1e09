import { field, NONE } from '@fusillade/ecs-core';
import { defineMove } from './move.ts';

/** It is held up while it makes less than this share of its speed. */
const LEAST_HEADWAY = 0.3;
/** Seconds of that before it turns back at a wall. */
const WALL_PATIENCE = 0.15;
/**
 * The same among actors, going forwards and in reverse. Forwards it pushes on through a crowd. Of two that meet, the one
 * in reverse turns first, so that they do not bounce off each other for ever.
 */
const CROWD_PATIENCE = [1, 0.3];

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
    const isHeld = steering.headway < speed * LEAST_HEADWAY;
    // The time runs down, and is not reset, since one that queues at a wall gets a little room now and then.
    heldFor[actor] = Math.max(0, heldFor[actor] + (isHeld ? seconds : -seconds));
    steering.locate(summoner, point).z = position.z;
    const step = speed * seconds;
    const astray = position.distanceTo(point) - distance;
    // It may pass behind a pillar, but one that is cut off goes back until it sees its summoner.
    const isHidden = !steering.sees(summoner) && !steering.canWalk(point);
    isLost[actor] = +(isHidden && (isLost[actor] === 1 || isHeld || astray > step));
    if (isLost[actor] === 1) return steering.approach(summoner, 0);

    if (!outward.pointAlong(point, position)) outward.x = 1;
    // From outside it catches up first. From inside it goes round as it goes out, since a wall may keep it in.
    const arc = astray < 0 ? Math.max(step, -astray) : Math.sqrt(Math.max(0, step * step - astray * astray));
    angle.turns = Math.min(1 / 4, arc / (2 * Math.PI * distance) || 0) * (isReversed[actor] ? -1 : 1);
    angle.resolve().rotate(outward);
    point.x += outward.x * distance;
    point.y += outward.y * distance;
    const isClear = steering.canWalk(point);
    if (heldFor[actor] > (isClear ? CROWD_PATIENCE[isReversed[actor]] : WALL_PATIENCE)) {
      isReversed[actor] = 1 - isReversed[actor];
      heldFor[actor] = 0;
    }
    if (isClear || astray <= step) steering.headFor(point);
    else steering.approach(summoner, 0);
  },
});
