import { type Bodies, Vector } from '@fusillade/ecs-core';
import { type Level, Sweep } from '@fusillade/level';

/** How many faces one step may slide along before it stops where it is blocked. */
const MOST_SLIDES = 4;
/** Of a sweep's slack: how far off a face a slide ends, so that rounding never sinks it in. */
export const SKIN = 0.25;
/** Two faces whose normals have a smaller product than this hold a body from opposite sides. */
const OPPOSED = -1 + 1e-6;
/** The share of its radius that a round body has between such faces. Rounding would wedge it in a gap of just its own width. */
const SQUEEZED = 1 - 1e-8;

/** A line that the body's centre must stay on the outer side of: normal · step ≥ least. */
class Face {
  normalX = 0;
  normalY = 0;
  least = 0;
}

/**
 * Slides steps along walls. It moves the end of a step and never bends it, so the result is one straight
 * line that has been swept and found clear. That is the line that shots are then swept against.
 */
export class Slider {
  /** The caller sets both, and `slide` changes `step`. */
  readonly from = new Vector();
  readonly step = new Vector();
  private readonly wish = new Vector();
  private face = new Face();
  private lastFace = new Face();
  private readonly sweep = new Sweep();
  private readonly bodies: Bodies;
  private readonly level: Level;

  constructor(bodies: Bodies, level: Level) {
    this.bodies = bodies;
    this.level = level;
  }

  /** Returns whether anything was in the way. */
  slide(actor: number): boolean {
    const { step, sweep } = this;
    sweep.fit(this.bodies, actor);
    if (!this.isBlocked()) return false;
    this.wish.copy(step);
    const isPinched = this.slideAlongFaces();
    if (isPinched) {
      sweep.radius *= SQUEEZED;
      step.copy(this.wish);
      if (this.isBlocked()) this.slideAlongFaces();
    }
    return true;
  }

  /** For a step that has just been found blocked. Returns whether it was held from opposite sides. */
  private slideAlongFaces(): boolean {
    const { step, sweep } = this;
    let isPinched = false;
    for (let slides = 0; slides < MOST_SLIDES; slides++) {
      this.noteFace();
      this.slideAlongFace();
      if (slides > 0) {
        const { face, lastFace } = this;
        isPinched ||= face.normalX * lastFace.normalX + face.normalY * lastFace.normalY < OPPOSED;
        if (!this.keepWithinLastFace()) step.clear();
      }
      if (!this.isBlocked()) return isPinched;
    }
    step.x *= sweep.fraction;
    step.y *= sweep.fraction;
    return isPinched;
  }

  private isBlocked(): boolean {
    const { from, step, sweep } = this;
    sweep.start.copy(from);
    sweep.end.x = from.x + step.x;
    sweep.end.y = from.y + step.y;
    sweep.end.z = from.z;
    return this.level.meets(sweep);
  }

  private noteFace(): void {
    const { step, lastFace: face } = this;
    const { normal, fraction, slack } = this.sweep;
    this.lastFace = this.face;
    this.face = face;
    face.normalX = normal.x;
    face.normalY = normal.y;
    face.least = (normal.x * step.x + normal.y * step.y) * fraction + SKIN * slack;
  }

  /** Takes the step that is nearest to the wish on the newest face. */
  private slideAlongFace(): void {
    const { step, wish } = this;
    const { normalX, normalY, least } = this.face;
    const depth = least - (normalX * wish.x + normalY * wish.y);
    step.x = wish.x + normalX * depth;
    step.y = wish.y + normalY * depth;
  }

  /** If the step now runs into the face before, it ends in their corner. False if there is no such corner within the wish's length. */
  private keepWithinLastFace(): boolean {
    const { step, wish, face, lastFace } = this;
    const depth = lastFace.least - (lastFace.normalX * step.x + lastFace.normalY * step.y);
    if (depth <= this.sweep.slack) return true;
    const along = depth / (lastFace.normalY * face.normalX - lastFace.normalX * face.normalY);
    step.x -= face.normalY * along;
    step.y += face.normalX * along;
    return step.length <= wish.length;
  }
}
