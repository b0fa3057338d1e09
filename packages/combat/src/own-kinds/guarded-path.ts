import type { Vector } from '@fusillade/ecs-core';
import {
  type Batch,
  type Launch,
  type Lead,
  MOST_BEND,
  type PathContext,
  type PathKind,
  type Pose,
  type Turn,
} from '@fusillade/projectiles';

/** Its `this` is the kind, which may be one that has been spread from the first. */
type Hook<First = number> = (this: unknown, first: First, a?: unknown, b?: unknown, c?: unknown) => unknown;

/** Wraps a game's own path, so that a NaN or an infinity in a launch, a leg or a position does not reach a save. */
export function guardPath<Kind extends PathKind>(kind: Kind): Kind {
  const guarded = { ...kind };
  const wrap = <First>(name: keyof PathKind, wrapper: (hook: Hook<First>) => Hook<First>) => {
    if (typeof kind[name] === 'function')
      Object.assign(guarded, { [name]: wrapper(kind[name] as Hook<First>) });
  };
  for (const name of ['start', 'steer', 'finishLeg', 'restart', 'retune'] as const) wrap(name, mendingLeg);
  for (const name of ['locate', 'velocity'] as const) wrap(name, mendingPose);
  wrap('move', mendingPositions);
  wrap('steadySpeed', mendingSpeed);
  wrap('plan', refusingUnless(isSoundLaunch));
  wrap('lead', mendingLead);
  wrap(
    'chainTo',
    refusingUnless((_shot: number, turn) => isFiniteVector((turn as Turn).heading)),
  );
  return guarded;
}

const isFiniteVector = ({ x, y, z }: Vector) => Number.isFinite(x + y + z);

const isSoundLaunch = ({ origin, aim, heading, speed, radius, lifetime }: Launch) =>
  isFiniteVector(origin) &&
  isFiniteVector(aim) &&
  isFiniteVector(heading) &&
  Number.isFinite(speed + radius) &&
  lifetime >= 0;

/** For hooks that may answer false. `isSound` gets the hook's first and third arguments. */
const refusingUnless =
  <First>(isSound: (first: First, third: unknown) => boolean) =>
  (hook: Hook<First>): Hook<First> =>
    function (first, a, b, c) {
      const result = hook.call(this, first, a, b, c);
      return isSound(first, b) && result;
    };

function mendingLeg(hook: Hook): Hook {
  return function (shot, a, b, c) {
    const result = hook.call(this, shot, a, b, c);
    // Each hook takes the context last.
    const { speed, acceleration, headingX, headingY, headingZ, bend } = ((c ?? b ?? a) as PathContext).Flight;
    if (!Number.isFinite(speed[shot] + acceleration[shot] + headingX[shot] + headingY[shot] + headingZ[shot]))
      for (const column of [speed, acceleration, headingX, headingY, headingZ])
        if (!Number.isFinite(column[shot])) column[shot] = 0;
    if (!(bend[shot] >= 0 && bend[shot] <= MOST_BEND))
      bend[shot] = Math.min(MOST_BEND, Math.abs(bend[shot]) || 0);
    return result;
  };
}

function mendingPose(hook: Hook): Hook {
  return function (shot, given, context) {
    hook.call(this, shot, given, context);
    const pose = given as Pose;
    if (!Number.isFinite(pose.forward)) pose.forward = 0;
    if (!Number.isFinite(pose.side)) pose.side = 0;
    if (!Number.isFinite(pose.up)) pose.up = 0;
  };
}

/** A shot with no place goes to where its leg began, as it does for a pose with no offsets. */
function mendingPositions(hook: Hook<Batch>): Hook<Batch> {
  return function (batch, context) {
    hook.call(this, batch, context);
    const { Flight, Position } = context as PathContext;
    const { x, y, z } = Position;
    for (let i = 0; i < batch.count; i++) {
      const shot = batch.shots[i];
      if (Number.isFinite(x[shot] + y[shot] + z[shot])) continue;
      x[shot] = Flight.originX[shot];
      y[shot] = Flight.originY[shot];
      z[shot] = Flight.originZ[shot];
    }
  };
}

/** Without a steady speed, a shot goes through `start`. */
function mendingSpeed(hook: Hook<unknown>): Hook<unknown> {
  return function (settings) {
    const speed = hook.call(this, settings);
    return Number.isFinite(speed) ? speed : undefined;
  };
}

/** A shot that is paid for leaves even if its lead is refused, so the aim goes back to the target. */
function mendingLead(hook: Hook<Lead>): Hook<Lead> {
  return function (lead, launch, settings, context) {
    const { x, y, z } = lead.to;
    const result = hook.call(this, lead, launch, settings, context);
    if (isFiniteVector(lead.to) && Number.isFinite(lead.time)) return result;
    Object.assign(lead.to, { x, y, z });
    lead.time = -1;
    return false;
  };
}
