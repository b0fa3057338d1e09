import type { Bodies } from '@fusillade/ecs-core';
import type { Sweep } from '@fusillade/level';

/** Gives a horizontal sweep an actor's footprint: a circle or a box. */
export function fitFootprint(sweep: Sweep, { Body }: Bodies, actor: number): void {
  sweep.radius = Body.radius[actor];
  sweep.halfWidth = Body.halfWidth[actor];
  sweep.halfDepth = Body.halfDepth[actor];
}
