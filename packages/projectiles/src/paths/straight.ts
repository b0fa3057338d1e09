import type { Lead } from '../flight/lead.ts';
import type { Launch } from '../launch.ts';
import type { Batch, PathContext, Pose } from './path.ts';

/** Flight along the heading at a steady acceleration, for the paths that are made of such legs. */
export const straight = {
  locate(shot: number, pose: Pose, { Flight, projectiles }: PathContext<never>): void {
    const acceleration = projectiles.poolOf(shot).isCurved ? Flight.acceleration[shot] : 0;
    pose.forward = (Flight.speed[shot] + 0.5 * acceleration * pose.age) * pose.age;
  },

  velocity(shot: number, pose: Pose, { Flight }: PathContext<never>): void {
    pose.forward = Flight.speed[shot] + Flight.acceleration[shot] * pose.age;
  },

  move({ shots, count }: Batch, { Flight, projectiles }: PathContext<never>): void {
    const { originX, originY, originZ, headingX, headingY, headingZ, speed, acceleration, since } = Flight;
    const { x, y, z } = projectiles.Position;
    const time = projectiles.core.clock.tickEnd;
    const { isCurved, mayDescend } = projectiles.poolOf(shots[0]);
    for (let i = 0; i < count; i++) {
      const shot = shots[i];
      const age = time - since[shot];
      const forward = (isCurved ? speed[shot] + 0.5 * acceleration[shot] * age : speed[shot]) * age;
      x[shot] = originX[shot] + headingX[shot] * forward;
      y[shot] = originY[shot] + headingY[shot] * forward;
      if (mayDescend) z[shot] = originZ[shot] + headingZ[shot] * forward;
    }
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
  const { Flight, projectiles } = context;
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
  const { expiresAt } = projectiles.Projectile;
  const arrival = Flight.since[shot] + (distance === 0 ? 0 : seconds);
  if (arrival < expiresAt[shot]) expiresAt[shot] = arrival;
}
