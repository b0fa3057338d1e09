import { Vector } from '@fusillade/ecs-core';
import type { DisplaceKind } from '../events.ts';
import type { Fight } from '../fight.ts';

const place = new Vector();

/** Reports that an actor is to move by `shift` from where it is. `cast` may be NONE. */
export function announceDisplace(
  fight: Fight,
  actor: number,
  cast: number,
  kind: DisplaceKind,
  shift: Vector,
): void {
  const { core, channels, casts } = fight;
  if (!channels.displace.wanted) return;
  core.bodies.locate(actor, place);
  const queue = core.log.write(channels.displace).number(core.entities.Entity.handle[actor]);
  queue.number(casts.Cast.owner[cast]).text(kind).point(place).point(shift);
}
