import type { Handle } from '@fusillade/ecs-core';
import { AIM_ACTOR, AIM_DIRECTION, AIM_POINT, type Aim, NO_AIM } from '@fusillade/skills';
import type { Arguments, Point } from '../arguments.ts';

/** At most one of the three. */
export interface AimOptions {
  /** A point. Its z is 0 if left out. */
  readonly at?: Point;
  /** A vector of any length. A zero one means the caster's facing. */
  readonly direction?: Point;
  readonly target?: Handle;
}

export function readAim(check: Arguments, { at, direction, target }: AimOptions, aim: Aim): Aim {
  const given = +(at !== undefined) + +(direction !== undefined) + +(target !== undefined);
  if (given > 1) check.refuse('the number of aims', given, 'one of "at", "direction" and "target"');
  aim.vector.clear();
  aim.target = target === undefined ? 0 : check.handle('target', target);
  aim.kind = target === undefined ? NO_AIM : AIM_ACTOR;
  if (at !== undefined) {
    aim.kind = AIM_POINT;
    check.point('at', at, aim.vector);
  } else if (direction !== undefined) {
    aim.kind = AIM_DIRECTION;
    check.point('direction', direction, aim.vector);
  }
  return aim;
}
