import { SKIN } from '@fusillade/crowd';
import { SegmentCast, Vector } from '@fusillade/ecs-core';
import type { SkillCore } from '../../assemble-core.ts';

/** Ground steeper than this, about 63°, stops a push. */
const CLIFF_SLOPE = 2;
/** A body within this share of its size from a face counts as against it, since a game's own physics leaves a small gap. */
const AGAINST = 0.02;
/** A point's slide ends this share of its length off the face, or it would snag on seams. A body stays closer, to fit snug gaps. */
const POINT_LIFT = 1e-8;
/** A contact within this share of either end of a push is taken to be at that end. */
const ROUNDING = 1e-6;

type Needs = Pick<SkillCore, 'core' | 'level' | 'crowd'>;

/** What cuts a push short: walls, cliffs, and the body of whoever pulls. */
export class Obstacles {
  private readonly wish = new Vector();
  private readonly cast = Object.assign(new SegmentCast(), { bottom: -Infinity, top: Infinity });
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
  }

  /** Shortens `shove` to what the actor's body can travel from `place`, and says whether it had to. */
  stopAtWalls(actor: number, place: Vector, shove: Vector): boolean {
    const { level, crowd } = this.parts;
    if (level.isEmpty || crowd.walkers.isGhost(actor)) return false;
    const sweep = level.sweep.reset();
    sweep.start.copy(place);
    sweep.end.x = place.x + shove.x;
    sweep.end.y = place.y + shove.y;
    sweep.end.z = place.z;
    sweep.fit(this.parts.core.bodies, actor);
    if (!level.meets(sweep)) return false;
    shove.x *= sweep.fraction;
    shove.y *= sweep.fraction;
    return sweep.fraction < 1 - ROUNDING;
  }

  /** The same for a new push. One into a face that the body is already against keeps the part that runs along it. */
  slideOrStop(actor: number, place: Vector, shove: Vector): void {
    const { wish } = this;
    wish.copy(shove);
    // In a corner it is against two faces, and may slide along the second.
    for (let faces = 0; this.stopAtWalls(actor, place, shove) && faces < 2; faces++) {
      const { normal, fraction, slack, radius, halfWidth, halfDepth } = this.parts.level.sweep;
      const size = radius + halfWidth + halfDepth;
      const gap = -(normal.x * shove.x + normal.y * shove.y);
      const depth = -(normal.x * wish.x + normal.y * wish.y);
      if (depth <= 0 || (fraction > ROUNDING && gap > AGAINST * size)) return;
      const along = Math.abs(normal.x * wish.y - normal.y * wish.x);
      const outward = depth + (size > 0 ? SKIN * slack : POINT_LIFT * along);
      shove.x = wish.x + normal.x * outward;
      shove.y = wish.y + normal.y * outward;
    }
  }

  /** Cancels `shove` if it would go up a cliff from `place`. */
  stopAtCliffs(place: Vector, shove: Vector): boolean {
    const { terrain } = this.parts.level;
    if (!terrain.exists) return false;
    const feet = Math.max(place.z, terrain.measure(place).height);
    place.x += shove.x;
    place.y += shove.y;
    const rise = terrain.measure(place).height - feet;
    if (rise <= CLIFF_SLOPE * shove.length) return false;
    shove.clear();
    return true;
  }

  /** The share of `shove` that an actor can travel from `place` before it would push another, who is at `otherPlace`. */
  shareBefore(other: number, otherPlace: Vector, actor: number, place: Vector, shove: Vector): number {
    const { cast } = this;
    const { radius, halfWidth, halfDepth, height, alive, intangible } = this.parts.core.bodies.Body;
    const { terrain } = this.parts.level;
    if (alive[other] === 0 || intangible[other] + intangible[actor] > 0) return 1;
    // Heights are taken from the ground, which the actor follows on its way.
    const rise =
      otherPlace.z - terrain.measure(otherPlace).height - (place.z - terrain.measure(place).height);
    if (rise !== 0 && (rise >= height[actor] || -rise >= height[other])) return 1;
    cast.start.span(otherPlace, place);
    cast.travel.copy(shove);
    cast.radius = radius[actor] + radius[other];
    cast.halfWidth = halfWidth[actor] + halfWidth[other];
    cast.halfDepth = halfDepth[actor] + halfDepth[other];
    // One that starts in touch is free to leave.
    const isClosing = cast.start.x * shove.x + cast.start.y * shove.y < 0;
    return cast.solve() && (cast.enter > 0 || isClosing) ? Math.max(0, cast.enter) : 1;
  }
}
