import type { Lead } from '../flight/lead.ts';
import type { Launch } from '../launch.ts';
import type { PathContext, Pose } from './path.ts';

/** Flight along the heading at a steady acceleration, for the paths that are made of such legs. */
export const straight = {
  isStraight: true,

  // It has a twin in kernels/paths.ts.
  locate(shot: number, pose: Pose, { Flight }: PathContext<never>): void {
    pose.forward = (Flight.speed[shot] + 0.5 * Flight.acceleration[shot] * pose.age) * pose.age;
  },

  velocity(shot: number, pose: Pose, { Flight }: PathContext<never>): void {
    pose.forward = Flight.speed[shot] + Flight.acceleration[shot] * pose.age;
  },

  lead(lead: Lead, launch: Launch, settings: { speed: number }): boolean {
    lead.speed = launch.speedFrom(settings.speed);
    if (launch.leads || launch.arcs) lead.intercept();
    return true;
  },
};

/**
 * Brings a new shot's expiry forward to when it has flown `range`, or has fallen to its aim.
 * Its speed changes until the leg ends, and is steady after that.
 */
export function limitRange(shot: number, launch: Launch, context: PathContext<never>, range?: number): void {
  if (range === undefined && !launch.falls) return;
  const { Flight, Projectile } = context;
  const distance = launch.falls ? launch.origin.distanceTo(launch.aim) : (range ?? Infinity);
  const speed = Flight.speed[shot];
  const acceleration = Flight.acceleration[shot];
  const legSeconds = Flight.until[shot] - Flight.since[shot];
  const finalSpeed = Math.max(0, speed + acceleration * legSeconds);
  const legLength = legSeconds === Infinity ? Infinity : 0.5 * (speed + finalSpeed) * legSeconds;
  const seconds =
    distance <= legLength
      ? (2 * distance) / (speed + Math.sqrt(Math.max(0, speed * speed + 2 * acceleration * distance)))
      : legSeconds + (distance - legLength) / finalSpeed;
  const { expiresAt } = Projectile;
  const arrival = Flight.since[shot] + (distance === 0 ? 0 : seconds);
  if (arrival < expiresAt[shot]) expiresAt[shot] = arrival;
}
