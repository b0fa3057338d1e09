import type { Core } from '../core.ts';

/** Fixes each actor's motion for the tick. */
export function planMotion({ bodies }: Core): void {
  const { rows, Body, Motion, Velocity, watchers } = bodies;
  for (let actor = rows.next(0); actor >= 0; actor = rows.next(actor + 1)) {
    const pace = Body.alive[actor] * (Body.driven[actor] === 0 ? Body.pace[actor] : 1);
    Motion.x[actor] = Velocity.x[actor] * pace;
    Motion.y[actor] = Velocity.y[actor] * pace;
    bodies.rememberPosition(actor);
  }
  for (let i = 0; i < watchers.length; i++) watchers[i].allMoved();
}

/** Moves the actors that the engine drives to where the tick leaves them. */
export function commitMotion({ bodies, clock }: Core): void {
  const { rows, Body, Motion, Position } = bodies;
  for (let actor = rows.next(0); actor >= 0; actor = rows.next(actor + 1)) {
    if (Body.driven[actor] === 1) continue;
    Position.x[actor] += Motion.x[actor] / clock.tickRate;
    Position.y[actor] += Motion.y[actor] / clock.tickRate;
  }
}
