import type { Clock, Points, Vector } from '@fusillade/ecs-core';
import type { FlightColumns, ProjectileColumns } from '../shots/components.ts';

// The arithmetic of one leg, which needs only columns. Paths use it too.

export function readHeading(Flight: FlightColumns, shot: number, into: Vector): void {
  into.x = Flight.headingX[shot];
  into.y = Flight.headingY[shot];
  into.z = Flight.headingZ[shot];
}

export function setHeading(Flight: FlightColumns, shot: number, heading: Vector): void {
  Flight.headingX[shot] = heading.x;
  Flight.headingY[shot] = heading.y;
  Flight.headingZ[shot] = heading.z;
}

interface LegContext {
  Flight: FlightColumns;
  Position: Points;
  clock: Readonly<Clock>;
  odometers: { endLeg(shot: number): void };
}

/** Begins a leg now, at the shot's `Position`, with the speed that it has reached. */
export function beginLeg({ Flight, Position, clock, odometers }: LegContext, shot: number): void {
  odometers.endLeg(shot);
  Flight.speed[shot] += Flight.acceleration[shot] * (clock.now - Flight.since[shot]);
  Flight.since[shot] = clock.now;
  Flight.originX[shot] = Position.x[shot];
  Flight.originY[shot] = Position.y[shot];
  Flight.originZ[shot] = Position.z[shot];
}

/** After a hook of a path, which may have set `until`: no leg outlasts the shot. */
export function limitLeg(
  { Flight: { until }, Projectile: { expiresAt } }: { Flight: FlightColumns; Projectile: ProjectileColumns },
  shot: number,
): void {
  if (!(until[shot] <= expiresAt[shot])) until[shot] = expiresAt[shot];
}

/** Adds an offset in the leg's own axes to a point in the world's. */
export function addOffset(
  { headingX, headingY, headingZ }: FlightColumns,
  shot: number,
  { forward, side, up }: { forward: number; side: number; up: number },
  point: Vector,
): void {
  point.x = point.x + headingX[shot] * forward - headingY[shot] * side;
  point.y = point.y + headingY[shot] * forward + headingX[shot] * side;
  point.z = point.z + headingZ[shot] * forward + up;
}

export function readOrigin(Flight: FlightColumns, shot: number, into: Vector): Vector {
  into.x = Flight.originX[shot];
  into.y = Flight.originY[shot];
  into.z = Flight.originZ[shot];
  return into;
}

/** One coordinate of a steady shot, after it has flown for `age` seconds. */
export const steadyCoordinate = (origin: number, heading: number, speed: number, age: number): number =>
  origin + heading * (speed * age);
