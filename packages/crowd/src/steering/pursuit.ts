import { type Core, NONE, positivePart, type RowList } from '@fusillade/ecs-core';
import type { Walkers } from '../walkers.ts';
import { ARRIVED, type Plans } from './plans.ts';
import type { Recession } from './recession.ts';
import { BY_WAYPOINT, UNPLANNED, WAITING, type Wayfinder } from './wayfinder.ts';

/** Tells the actors that have an aim, and so keep their facing. */
export interface Aiming {
  has(actor: number): boolean;
}

export interface PursuitNeeds {
  core: Pick<Core, 'bodies' | 'clock'>;
  wayfinder: Wayfinder;
  walkers: Walkers;
  plans: Plans;
  recession: Recession;
}

/**
 * Most of a crowd is chasers that are not due to plan again in this tick. This does for those what
 * `Pilot.approach` would, in one loop. It leaves in the list the ones that have something to decide.
 */
export function pursue(
  chasers: RowList,
  aiming: Aiming,
  { core, wayfinder, walkers, plans, recession }: PursuitNeeds,
): void {
  const { bodies, clock } = core;
  const { x: placeX, y: placeY } = bodies.Position;
  const { x: velocityX, y: velocityY } = bodies.Velocity;
  const { alive, targetable, pace, radius, halfWidth, halfDepth, facingX, facingY } = bodies.Body;
  const { speed: topSpeed, solid, passesWalls } = walkers.columns;
  const { headingX, headingY, speed: wishedSpeed, toGo } = walkers.wishes.columns;
  const { enemy, goal, route, wayX, wayY, beyond } = plans.columns;
  const { tick, tickSeconds, tickRate } = clock;
  const { thinkingTicks } = walkers;
  const { hasObstacles } = wayfinder;
  const { rows, length } = chasers;
  let left = 0;
  let prey = NONE;
  let preyHandle = NONE;
  for (let i = 0; i < length; i++) {
    const actor = rows[i];
    rows[left++] = actor;
    if (!plans.rows.has(actor) || (tick + actor) % thinkingTicks === 0) continue;
    if (enemy[actor] !== preyHandle) {
      preyHandle = enemy[actor];
      prey = bodies.findIn(enemy, actor);
      if (alive[prey] === 0 || targetable[prey] === 0) prey = NONE;
    }
    const top = topSpeed[actor] * pace[actor];
    const meetsWalls = hasObstacles && solid[actor] === 1 && passesWalls[actor] === 0;
    const way = route[actor];
    if (
      prey === NONE ||
      top === 0 ||
      (meetsWalls && (goal[actor] !== preyHandle || way === UNPLANNED || way === WAITING))
    )
      continue;

    const isRound = meetsWalls && way === BY_WAYPOINT;
    const x = (isRound ? wayX[actor] : placeX[prey]) - placeX[actor];
    const y = (isRound ? wayY[actor] : placeY[prey]) - placeY[actor];
    if (Math.abs(x) + Math.abs(y) < top * tickSeconds * ARRIVED) continue;
    const distance = Math.sqrt(x * x + y * y);
    let gap = distance;
    if (!isRound) {
      const gapX = positivePart(Math.abs(x) - halfWidth[actor] - halfWidth[prey]);
      const gapY = positivePart(Math.abs(y) - halfDepth[actor] - halfDepth[prey]);
      gap = Math.sqrt(gapX * gapX + gapY * gapY) - radius[actor] - radius[prey];
      if (gap <= top * tickSeconds) gap += recession.of(prey, x, y);
    }
    if (!(gap > 0 && distance > 0)) continue;
    const speed = gap > top * tickSeconds ? top : gap * tickRate;
    const alongX = x / distance;
    const alongY = y / distance;
    headingX[actor] = alongX;
    headingY[actor] = alongY;
    wishedSpeed[actor] = speed;
    toGo[actor] = isRound ? distance + beyond[actor] : distance;
    velocityX[actor] = alongX * (speed / pace[actor]);
    velocityY[actor] = alongY * (speed / pace[actor]);
    left--;
    if (aiming.has(actor)) continue;
    facingX[actor] = alongX;
    facingY[actor] = alongY;
  }
  chasers.length = left;
}
