import type { ActorState, Combat } from 'fusillade';
import type { Spot } from './encounters.ts';

/** Seconds between the actors' decisions. */
export const THINK_INTERVAL = 0.1;
/** Seconds of walking. Any nearer than this counts as there. */
const ARRIVED = 1e-8;

/** Sets an actor's velocity until the next decision, and returns how far it has yet to go. */
export function walk(
  combat: Combat,
  { actor, x, y, vx, vy }: ActorState,
  { goal, stopShort, speed }: { goal: Spot; stopShort: number; speed: number },
): number {
  const [dx, dy] = [goal.x - x, goal.y - y];
  const distance = Math.sqrt(dx * dx + dy * dy);
  const gap = distance - stopShort;
  if (gap > ARRIVED * speed) {
    const pace = Math.min(speed, gap / THINK_INTERVAL) / distance;
    combat.updateActor(actor, { vx: dx * pace, vy: dy * pace });
  } else if (vx !== 0 || vy !== 0) combat.updateActor(actor, { vx: 0, vy: 0 });
  return gap;
}

export function face(combat: Combat, { actor, x, y }: ActorState, goal: Spot): void {
  if (goal.x !== x || goal.y !== y) combat.updateActor(actor, { facing: { x: goal.x - x, y: goal.y - y } });
}
