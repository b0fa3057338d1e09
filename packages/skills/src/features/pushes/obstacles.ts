import type { Vector } from '@fusillade/ecs-core';
import type { SkillCore } from '../../assemble-core.ts';

/** Ground steeper than this, about 63°, stops a push. */
const CLIFF_SLOPE = 2;

type Needs = Pick<SkillCore, 'core' | 'level' | 'crowd'>;

/** What cuts a push short: walls, cliffs, and the body of whoever pulls. */
export class Obstacles {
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
    return true;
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

  /** How far apart two actors' centres are when they touch, along a line. It is a little short where a round body meets a box aslant. */
  contactDistance(a: number, b: number, line: Vector): number {
    const { radius, halfWidth, halfDepth } = this.parts.core.bodies.Body;
    const alongX = line.x === 0 ? Infinity : (halfWidth[a] + halfWidth[b]) / Math.abs(line.x);
    const alongY = line.y === 0 ? Infinity : (halfDepth[a] + halfDepth[b]) / Math.abs(line.y);
    return radius[a] + radius[b] + Math.min(1, alongX, alongY) * line.length;
  }
}
