import { type Bodies, Bounds, NONE, positivePart, RowList, SegmentCast } from '@fusillade/ecs-core';
import type { Sweep } from '@fusillade/level';
import type { Blockers } from './blockers.ts';

/** A long sweep is followed in stretches of about this many times its width, so that it can stop at the first blocker. */
const STRETCH_WIDTHS = 8;
/** Looking up a stretch costs about as much as testing this many blockers. */
const BLOCKERS_PER_STRETCH = 16;

type Sizes = Readonly<Record<'radius' | 'halfWidth' | 'halfDepth', Float64Array>>;

/**
 * Sweeps a body that is on its way to a prey against the blockers. The prey is never one.
 * `walker` is NONE for a field, which serves walkers at any height: it heeds all that are not above the prey.
 */
export class BlockerCast {
  private readonly near = new RowList();
  private readonly bounds = new Bounds();
  private readonly cast = new SegmentCast();
  private readonly bodies: Bodies;
  private readonly blockers: Blockers;

  constructor(bodies: Bodies, blockers: Blockers) {
    this.bodies = bodies;
    this.blockers = blockers;
  }

  /** Whether the body meets a blocker before it touches the prey. */
  blocks(sweep: Sweep, walker: number, prey: number): boolean {
    const { start, end, radius, halfWidth, halfDepth } = sweep;
    const span = Math.abs(end.x - start.x) + Math.abs(end.y - start.y);
    const wanted = span / (2 * STRETCH_WIDTHS * (radius + halfWidth + halfDepth));
    const stretches = 1 + (Math.min(wanted, this.blockers.count / BLOCKERS_PER_STRETCH) | 0);
    const touch = this.touchOf(sweep, prey);
    for (let stretch = 0; stretch < stretches; stretch++) {
      const isNear = this.gather(sweep.encloseStretch(stretch, stretches, this.bounds), walker, prey);
      if (isNear && this.meetsGathered(sweep, walker, touch)) return true;
    }
    return false;
  }

  /** The fraction of its way at which the body touches the prey, or else 1. */
  touchOf(sweep: Sweep, prey: number): number {
    const { Position, Body } = this.bodies;
    this.load(sweep, Position, Body, prey);
    return this.cast.solve() ? positivePart(this.cast.enter) : 1;
  }

  /** Lists the blockers that matter within some bounds, and says whether there are any. */
  gather(bounds: Bounds, walker: number, prey: number): boolean {
    const { near, blockers } = this;
    const { elevation, height } = blockers.table.columns;
    near.length = 0;
    blockers.grid.gather(bounds, near);
    if (near.length === 0) return false;
    const feet = blockers.elevationOf(walker || prey);
    let kept = 0;
    for (let i = 0; i < near.length; i++) {
      const blocker = near.rows[i];
      const rise = elevation[blocker] - feet;
      const isAbove = rise > 0 && rise >= this.bodies.Body.height[walker || prey];
      const isBelow = rise < 0 && -rise >= height[blocker] && walker !== NONE;
      if (blocker !== prey && !isAbove && !isBelow) near.rows[kept++] = blocker;
    }
    near.length = kept;
    return kept > 0;
  }

  /** Whether the body meets one of those just listed, before a fraction of its way. */
  meetsGathered(sweep: Sweep, walker: number, before: number): boolean {
    const { near, cast } = this;
    const { columns } = this.blockers.table;
    const { slack } = sweep.measure();
    for (let i = 0; i < near.length; i++) {
      this.load(sweep, columns, columns, near.rows[i]);
      // A walker may have been pressed into it, and is stopped only from going deeper.
      cast.radius = (walker === NONE ? cast.radius : Math.min(cast.radius, this.gapToCore())) - slack;
      if (cast.radius < 0) {
        cast.halfWidth += cast.radius;
        cast.halfDepth += cast.radius;
        cast.radius = 0;
      }
      if (Math.min(cast.halfWidth, cast.halfDepth) >= 0 && cast.solve() && cast.enter < before) return true;
    }
    return false;
  }

  /** From the cast's start to its box, less the rounding. It is below 0 inside. */
  private gapToCore(): number {
    const { start, halfWidth, halfDepth } = this.cast;
    const x = Math.abs(start.x) - halfWidth;
    const y = Math.abs(start.y) - halfDepth;
    return x > 0 && y > 0 ? Math.sqrt(x * x + y * y) : Math.max(x, y);
  }

  /** Casts the body's centre against an actor's footprint, grown by the body's. */
  private load(
    sweep: Sweep,
    places: { x: Float64Array; y: Float64Array },
    sizes: Sizes,
    actor: number,
  ): void {
    const { cast } = this;
    cast.start.x = sweep.start.x - places.x[actor];
    cast.start.y = sweep.start.y - places.y[actor];
    cast.travel.x = sweep.end.x - sweep.start.x;
    cast.travel.y = sweep.end.y - sweep.start.y;
    cast.radius = sweep.radius + sizes.radius[actor];
    cast.halfWidth = sweep.halfWidth + sizes.halfWidth[actor];
    cast.halfDepth = sweep.halfDepth + sizes.halfDepth[actor];
  }
}
