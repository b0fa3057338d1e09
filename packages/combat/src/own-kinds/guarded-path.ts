import type { PathContext, PathKind, Pose } from '@fusillade/projectiles';

/** Its `this` is the kind, which may be one that has been spread from the first. */
type Hook = (this: unknown, shot: number, a: unknown, b?: unknown, c?: unknown) => unknown;

/** Wraps a game's own path, so that a NaN or infinite speed, heading or offset becomes 0 before it can reach a save. */
export function guardPath<Kind extends PathKind>(kind: Kind): Kind {
  const guarded = { ...kind };
  const wrap = (name: keyof PathKind, wrapper: (hook: Hook) => Hook) => {
    if (typeof kind[name] === 'function') Object.assign(guarded, { [name]: wrapper(kind[name] as Hook) });
  };
  for (const name of ['start', 'steer', 'finishLeg', 'restart', 'retune'] as const) wrap(name, mendingLeg);
  for (const name of ['locate', 'velocity'] as const) wrap(name, mendingPose);
  return guarded;
}

function mendingLeg(hook: Hook): Hook {
  return function (shot, a, b, c) {
    const result = hook.call(this, shot, a, b, c);
    // Each hook takes the context last.
    const { speed, acceleration, headingX, headingY, headingZ, bend } = ((c ?? b ?? a) as PathContext).Flight;
    if (!Number.isFinite(speed[shot] + acceleration[shot] + headingX[shot] + headingY[shot] + headingZ[shot]))
      for (const column of [speed, acceleration, headingX, headingY, headingZ])
        if (!Number.isFinite(column[shot])) column[shot] = 0;
    // An infinite bend asks for the finest sweep.
    if (Number.isNaN(bend[shot])) bend[shot] = 0;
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
