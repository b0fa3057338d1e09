import type { Vector } from '@fusillade/ecs-core';
import type { Lead } from '../../flight/lead.ts';
import type { Launch } from '../../launch.ts';
import type { PathContext, Turn } from '../../paths/path.ts';
import { ArcSolver } from './arc-solver.ts';
import { Decay } from './decay.ts';
import { LONGEST_STAY, TOP_SPEED } from './limits.ts';

const QUICKENING = 1.1;
/** A shot that misses its target has this many times its arc's time to reach the ground. */
const ARC_MARGIN = 1.25;

/** What decides a shot's arc. */
export class Throw {
  speed = 0;
  gravity = 0;
  drag = 0;
  /** The unit direction of gravity, if that lies in the plane of x and y. It is otherwise −z. */
  down: Vector | undefined = undefined;
}

// Scratch, which means nothing between calls.
const solver = /* @__PURE__ */ new ArcSolver();
const decay = /* @__PURE__ */ new Decay();

/** Whether the launch's direction comes from an arc to its aim. */
export const isSolved = ({ arcs, speed, falls }: Launch): boolean => arcs && speed < 0 && !falls;

/** Moves `lead.to` to where the target will be met. False if no arc gets there. */
export function leadArc(lead: Lead, launch: Launch, thrown: Throw): boolean {
  pose(lead.from, lead.to, thrown, lead.velocity);
  if (!launch.arcs) solver.gravity = 0;
  if (solver.solve() === 0) return !launch.arcs;
  lead.time = solver.times[chooseArc(launch)];
  lead.to.x += lead.velocity.x * lead.time;
  lead.to.y += lead.velocity.y * lead.time;
  return true;
}

/** Points a launch at its aim, or along the arc that gets there. False if it is to be refused. */
export function planArc(launch: Launch, thrown: Throw): boolean {
  const { origin, aim, heading } = launch;
  if (thrown.speed > TOP_SPEED) return false;
  if (launch.speed >= 0 || launch.falls) return true;
  if (!launch.arcs) {
    if (!thrown.down && origin.distanceTo(aim) > 0) heading.span(origin, aim).normalize();
    return true;
  }
  const hasArc = pose(origin, aim, thrown).solve() > 0;
  // Scatter can move the aim out of reach, and that shot falls short rather than vanishing.
  if (!launch.isReleased) readDirection(chooseArc(launch), thrown, heading);
  return hasArc || launch.mayFallShort;
}

/** For a throw with no speed of its own: raises the one that it has until an arc meets the target. */
export function quickenUntilArc({ origin, aim }: Launch, thrown: Throw, targetVelocity?: Vector): void {
  const mayQuicken = () => thrown.speed > 0 && thrown.speed * QUICKENING <= TOP_SPEED;
  while (mayQuicken() && pose(origin, aim, thrown, targetVelocity).solve() === 0) thrown.speed *= QUICKENING;
}

/** For the same, once a target has been led: gives it the speed that gets to the aim when the target does. */
export function keepLeadTime({ origin, aim, leadTime }: Launch, thrown: Throw): void {
  decay.drag = thrown.drag;
  decay.time = leadTime;
  const { glide, drop } = decay.resolve();
  const offset = solver.offset.span(origin, aim);
  offset.z += thrown.gravity * drop;
  thrown.speed = offset.length / glide;
}

/** Lets a new shot with no `lifetime` of its own live to the end of its solved arc. */
export function outlastArc(
  shot: number,
  launch: Launch,
  thrown: Throw,
  { Flight, Projectile }: PathContext,
): void {
  if (launch.hasLifetime || !isSolved(launch) || pose(launch.origin, launch.aim, thrown).solve() === 0)
    return;
  const seconds = Math.min(LONGEST_STAY, ARC_MARGIN * solver.times[chooseArc(launch)]);
  Projectile.expiresAt[shot] = Math.max(Projectile.expiresAt[shot], Flight.since[shot] + seconds);
}

/** Points a chain's turn along the flattest arc to its next victim. */
export function chainByArc(lead: Lead, turn: Turn, thrown: Throw): boolean {
  thrown.speed = turn.speed;
  pose(lead.from, lead.to, thrown, lead.velocity).solve();
  readDirection(0, thrown, turn.heading);
  return true;
}

function pose(from: Vector, to: Vector, thrown: Throw, targetVelocity?: Vector): ArcSolver {
  standUp(solver.offset.span(from, to), thrown);
  if (targetVelocity) standUp(solver.targetVelocity.copy(targetVelocity), thrown);
  else solver.targetVelocity.clear();
  solver.speed = thrown.speed;
  solver.gravity = thrown.gravity;
  solver.drag = thrown.drag;
  return solver;
}

/** Turns a vector into the solver's axes, in which gravity is along −z. */
function standUp(vector: Vector, { down }: Throw): void {
  if (!down) return;
  const { x, y } = vector;
  vector.x = x * down.y - y * down.x;
  vector.y = 0;
  vector.z = -x * down.x - y * down.y;
}

/** The launch direction of an arc, or the nearest try if there is none, in the world's axes. */
function readDirection(arc: number, { down }: Throw, into: Vector): void {
  if (solver.count > 0) solver.direction(arc, into);
  else solver.bestEffort(into);
  if (!down) return;
  const { x, z } = into;
  into.x = x * down.y - z * down.x;
  into.y = -x * down.x - z * down.y;
  into.z = 0;
}

/** The arc that the lead assumed; or the flat one, unless it lobs or the target is further above than away. */
function chooseArc(launch: Launch): number {
  const { offset, times, count } = solver;
  if (launch.leadTime < 0) {
    const isOverhead = offset.z > Math.sqrt(offset.x * offset.x + offset.y * offset.y);
    return launch.arcs && (launch.lobs || isOverhead) ? count - 1 : 0;
  }
  let arc = 0;
  while (arc + 1 < count && times[arc] + times[arc + 1] < 2 * launch.leadTime) arc++;
  return arc;
}
