import { type Core, NONE, TOUCH_SLACK } from '@fusillade/ecs-core';
import { Passage } from './passage.ts';
import type { Solid, Sweep } from './sweep.ts';

/** An actor's body, moving as it does this tick. */
export class BodySolid implements Solid {
  actor = NONE;
  /** Only a sweep that comes in from outside meets it. This is how a shot leaves its owner unhurt. */
  fromOutsideOnly = false;
  private readonly passage = new Passage();
  private readonly core: Core;

  constructor(core: Core) {
    this.core = core;
  }

  get size(): number {
    const { radius, halfWidth, halfDepth } = this.core.bodies.Body;
    return radius[this.actor] + Math.min(halfWidth[this.actor], halfDepth[this.actor]);
  }

  meets(sweep: Sweep): boolean {
    const { actor, passage } = this;
    const { Body, Motion, Position } = this.core.bodies;
    const { start, end } = sweep;
    const before = sweep.from - this.core.clock.tickStart;
    const during = sweep.to - sweep.from;
    passage.start.x = start.x - (Position.x[actor] + Motion.x[actor] * before);
    passage.start.y = start.y - (Position.y[actor] + Motion.y[actor] * before);
    passage.start.z = start.z - Position.z[actor];
    passage.travel.x = end.x - start.x - Motion.x[actor] * during;
    passage.travel.y = end.y - start.y - Motion.y[actor] * during;
    passage.travel.z = end.z - start.z;
    passage.halfWidth = Body.halfWidth[actor] + sweep.halfSize;
    passage.halfDepth = Body.halfDepth[actor] + sweep.halfSize;

    const radius = sweep.radius + Body.radius[actor];
    const bottom = -sweep.halfHeight - sweep.halfSize;
    const top = Body.height[actor] - bottom;
    const extra = sweep.padding + sweep.measure().slack + TOUCH_SLACK * radius;
    passage.radius = radius + extra;
    passage.bottom = bottom - extra;
    passage.top = top + extra;
    if (!passage.solve()) return false;
    if (sweep.padding > 0) return true;
    if (this.fromOutsideOnly && passage.enter <= 0) return false;

    // The slack decides whether they touch. Where they touch is more exact without it.
    const roughly = passage.enter;
    passage.radius = radius;
    passage.bottom = bottom;
    passage.top = top;
    sweep.fraction = Math.max(0, Math.min(passage.solve() ? passage.enter : roughly, 1));
    return true;
  }
}
