import type { ActorState, Combat, Point } from 'fusillade';
import { velocityTowards } from '../../game/crowd.ts';
import { clamp } from '../../game/maths.ts';
import { type Block, CLIFF, OBSTACLES, YARD } from './yard.ts';

/** The point nearest to `point` that is at least `margin` inside a block. */
const within = ({ left, top, right, bottom }: Block, { x, y }: Point, margin: number): Point => ({
  x: clamp(x, left + margin, right - margin),
  y: clamp(y, top + margin, bottom - margin),
});

/** Steers an actor for one tick. The engine moves it, but keeping it out of walls is the game's job. */
export function walk(combat: Combat, actor: ActorState, goal: Point, speed: number): void {
  const radius = actor.radius ?? 0;
  const isOnCliff = actor.z > 0;
  const floor = isOnCliff ? CLIFF : YARD;
  const inside = within(floor, actor, radius);
  if (inside.x !== actor.x || inside.y !== actor.y) combat.updateActor(actor.actor, inside);

  // Twice the radius, or walkers would grind against the edge.
  let velocity = velocityTowards(actor, within(floor, goal, 2 * radius), speed);
  if (!isOnCliff) for (const block of OBSTACLES) velocity = skirt(block, actor, velocity);
  combat.updateActor(actor.actor, { vx: velocity.x, vy: velocity.y, facing: velocity });
}

/** Turns a velocity that leads into a block, so that it leads round it. */
function skirt(block: Block, actor: ActorState, velocity: Point): Point {
  const nearest = within(block, actor, 0);
  const out = { x: actor.x - nearest.x, y: actor.y - nearest.y };
  const gap = Math.hypot(out.x, out.y);
  if (gap === 0 || gap > (actor.radius ?? 0) + 4 || velocity.x * out.x + velocity.y * out.y >= 0)
    return velocity;
  const fromCentreX = actor.x - (block.left + block.right) / 2;
  const fromCentreY = actor.y - (block.top + block.bottom) / 2;
  const side = fromCentreX * velocity.y - fromCentreY * velocity.x < 0 ? -1 : 1;
  const scale = (side * Math.hypot(velocity.x, velocity.y)) / gap;
  return { x: -out.y * scale, y: out.x * scale };
}
