import { type Core, NONE, SegmentCast, TOUCH_SLACK } from '@fusillade/ecs-core';
import type { Solid, Sweep } from '@fusillade/level';

/** An actor's body, moving as it does this tick. */
export class BodySolid implements Solid {
  actor = NONE;
  /** Only a sweep that comes in from outside meets it. This is how a shot leaves its owner unhurt. */
  fromOutsideOnly = false;
  private readonly cast = new SegmentCast();
  private readonly core: Pick<Core, 'bodies' | 'clock'>;

  constructor(core: Pick<Core, 'bodies' | 'clock'>) {
    this.core = core;
  }

  get size(): number {
    const { radius, halfWidth, halfDepth } = this.core.bodies.Body;
    return radius[this.actor] + Math.min(halfWidth[this.actor], halfDepth[this.actor]);
  }

  meets(sweep: Sweep): boolean {
    const { actor, cast } = this;
    const { Body, Motion, Position } = this.core.bodies;
    const { start, end } = sweep;
    const before = sweep.from - this.core.clock.tickStart;
    const during = sweep.to - sweep.from;
    cast.start.x = start.x - (Position.x[actor] + Motion.x[actor] * before);
    cast.start.y = start.y - (Position.y[actor] + Motion.y[actor] * before);
    cast.start.z = start.z - Position.z[actor];
    cast.travel.x = end.x - start.x - Motion.x[actor] * during;
    cast.travel.y = end.y - start.y - Motion.y[actor] * during;
    cast.travel.z = end.z - start.z;
    cast.halfWidth = Body.halfWidth[actor] + sweep.halfSize;
    cast.halfDepth = Body.halfDepth[actor] + sweep.halfSize;

    const radius = sweep.radius + Body.radius[actor];
    const bottom = -sweep.halfHeight - sweep.halfSize;
    const top = Body.height[actor] - bottom;
    const extra = sweep.padding + sweep.measure().slack + TOUCH_SLACK * radius;
    cast.radius = radius + extra;
    cast.bottom = bottom - extra;
    cast.top = top + extra;
    if (!cast.solve()) return false;
    sweep.earliest = Math.min(cast.enter, 1);
    if (sweep.padding > 0) return true;
    if (this.fromOutsideOnly && cast.enter <= 0) return false;

    // The slack decides whether they touch. Where they touch is more exact without it.
    const roughly = cast.enter;
    cast.radius = radius;
    cast.bottom = bottom;
    cast.top = top;
    sweep.fraction = Math.max(0, Math.min(cast.solve() ? cast.enter : roughly, 1));
    return true;
  }
}
