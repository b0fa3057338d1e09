import type { ActorState, Combat, Point } from 'fusillade';
import { distance } from './maths.ts';

/** A walker slows down within this distance of its goal, so that it does not overshoot. */
const ARRIVAL = 14;

/** Sets an actor's velocity straight towards a goal. The engine sees to walls, crowds and facing. */
export function headFor(combat: Combat, walker: ActorState, goal: Point, speed = walker.speed): void {
  const pace = speed / Math.max(ARRIVAL, distance(walker, goal));
  combat.updateActor(walker.actor, { vx: (goal.x - walker.x) * pace, vy: (goal.y - walker.y) * pace });
}
