import type { PathContext, PathKind } from '@fusillade/projectiles';

const RATES = ['speed', 'acceleration', 'bend', 'headingX', 'headingY', 'headingZ'] as const;

type Hook = (shot: number, a: unknown, b: unknown, c: unknown) => unknown;

/** Has a rate or an offset from a game's own path count as 0 if it is no finite number. It would go into positions and saves. */
export function guardPath<Kind extends PathKind>(kind: Kind): Kind {
  const guarded = { ...kind };
  const wrap = (name: keyof PathKind, wrapper: (hook: Hook) => Hook) => {
    if (typeof kind[name] === 'function')
      Object.assign(guarded, { [name]: wrapper((kind[name] as Hook).bind(kind)) });
  };
  for (const name of ['start', 'steer', 'finishLeg', 'restart', 'retune'] as const) wrap(name, mendingLeg);
  for (const name of ['locate', 'velocity'] as const) wrap(name, mendingPose);
  // Only a path with a `plan` is asked whether it can make a shot before the cast is paid for.
  if (kind.lead && !kind.plan) Object.assign(guarded, { plan: () => true, plansAimOnly: true });
  return guarded;
}

function mendingLeg(hook: Hook): Hook {
  return (shot, a, b, c) => {
    const result = hook(shot, a, b, c);
    // Each hook takes the context last.
    const { Flight } = (c ?? b ?? a) as PathContext;
    for (const name of RATES) if (!Number.isFinite(Flight[name][shot])) Flight[name][shot] = 0;
    return result;
  };
}

function mendingPose(hook: Hook): Hook {
  return (shot, given, context) => {
    hook(shot, given, context, undefined);
    const pose = given as Parameters<PathKind['locate']>[1];
    if (!Number.isFinite(pose.forward)) pose.forward = 0;
    if (!Number.isFinite(pose.side)) pose.side = 0;
    if (!Number.isFinite(pose.up)) pose.up = 0;
  };
}
