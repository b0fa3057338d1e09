import type { EventQueue, Vector } from '@fusillade/ecs-core';
import type { Use } from '../casting/use.ts';
import type { StrikeShape } from '../events.ts';
import type { Fight } from '../fight.ts';

/** Starts a `strike` from the use's origin, if anyone listens. The caller adds the width and the degrees. */
export function announceStrike(
  fight: Fight,
  use: Use,
  shape: StrikeShape,
  to: Vector,
): EventQueue | undefined {
  const { core, channels, casts } = fight;
  if (!channels.strike.wanted) return undefined;
  const queue = core.log.write(channels.strike).text(casts.skillName(use.cast)).text(shape);
  return queue.number(casts.Cast.owner[use.cast]).point(use.origin).point(to);
}
