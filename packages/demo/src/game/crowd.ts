import type { ActorState, Combat, Point } from 'fusillade';
import { distance } from './maths.ts';

/** How strongly an overlap with a neighbour turns a walker aside. */
const ELBOW = 14;
const PERSONAL_SPACE = 4;

/** The point at `range` from a quarry, on the walker's side of it. */
export function standOff(walker: Point, quarry: Point, range: number): Point {
  const share = range / Math.max(1, distance(walker, quarry));
  return { x: quarry.x + (walker.x - quarry.x) * share, y: quarry.y + (walker.y - quarry.y) * share };
}

/** Moves a goal away from those that the walker overlaps, so that a crowd does not become a pile. */
export function makeRoom(combat: Combat, walker: ActorState, goal: Point): Point {
  const { actor, x, y, z } = walker;
  const radius = (walker.radius ?? 0) + PERSONAL_SPACE;
  const moved = { x: goal.x, y: goal.y };
  for (const handle of combat.actorsInRadius({ x, y, z, radius, except: actor })) {
    const other = combat.getActor(handle);
    if (!other) continue;
    const gap = Math.max(1, distance(walker, other));
    const push = (ELBOW * (radius + (other.radius ?? 0) - gap)) / gap;
    moved.x += (x - other.x) * push;
    moved.y += (y - other.y) * push;
  }
  return moved;
}

/** A walker slows down within this distance of its goal, so that it does not overshoot. */
const ARRIVAL = 14;

export function velocityTowards(walker: Point, goal: Point, speed: number): Point {
  const pace = speed / Math.max(ARRIVAL, distance(walker, goal));
  return { x: (goal.x - walker.x) * pace, y: (goal.y - walker.y) * pace };
}
