import type { Capsule } from '@fusillade/ecs-core';
import type { Shots } from '../shots/shots.ts';

/** The ground that a moved shot can cover in this tick. */
export function encloseFlight(
  { Position, PreviousPosition, Swept }: Shots,
  shot: number,
  into: Capsule,
): Capsule {
  const halfX = (Position.x[shot] - PreviousPosition.x[shot]) * 0.5;
  const halfY = (Position.y[shot] - PreviousPosition.y[shot]) * 0.5;
  into.x = Position.x[shot] - halfX;
  into.y = Position.y[shot] - halfY;
  into.halfX = halfX;
  into.halfY = halfY;
  into.radius = Swept.radius[shot];
  into.reach = into.radius + Math.sqrt(halfX * halfX + halfY * halfY);
  return into;
}
