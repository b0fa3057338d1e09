import { ALLIES, type Core, NONE, type RowSet } from '@fusillade/ecs-core';
import type { ContactQueue } from '../collision/contact-queue.ts';
import type { Sweeper } from '../collision/sweeper.ts';
import { steadyCoordinate } from '../flight/leg.ts';
import type { Shots } from '../shots/shots.ts';
import type { Chunk } from './chunk.ts';

interface Needs {
  core: Pick<Core, 'bodies' | 'clock' | 'victims'>;
  shots: Shots;
  contacts: ContactQueue;
  sweeper: Sweeper;
}

/** Turns a chunk's pairs into contacts. Each shot that it sweeps leaves `nearLevel`, having been tried against that too. */
export function findContacts(chunk: Chunk, nearLevel: RowSet, parts: Needs): void {
  const { sweeper } = parts;
  const { pairCount } = chunk;
  const { shot: shots, actor: actors } = chunk.pairs.columns;
  for (let pair = 0; pair < pairCount; ) {
    const shot = shots[pair];
    const isNearLevel = nearLevel.has(shot);
    if (isNearLevel) nearLevel.delete(shot);
    if (actors[pair] === NONE) {
      sweeper.sweep(shot);
      pair++;
      continue;
    }
    sweeper.open(shot);
    if (isNearLevel) sweeper.tryLevel();
    for (; pair < pairCount && shots[pair] === shot; pair++) {
      const actor = actors[pair];
      if (sweeper.mayHit(actor) && !addUsualContact(shot, actor, parts)) sweeper.tryActor(actor);
    }
    sweeper.close();
  }
}

/** Sweeps the shots that are near the level alone, and empties the set. */
export function findLevelContacts(nearLevel: RowSet, sweeper: Sweeper): void {
  for (let shot = nearLevel.next(0); shot >= 0; shot = nearLevel.next(shot + 1)) {
    sweeper.open(shot);
    sweeper.tryLevel();
    sweeper.close();
  }
  nearLevel.clear();
}

/**
 * The usual contact is a steady, round shot that goes squarely into a round enemy. This finds it with
 * the general sweep's own arithmetic. False leaves all else to that, near misses included.
 */
function addUsualContact(shot: number, actor: number, { core, shots, contacts }: Needs): boolean {
  const { Body, Motion, Position } = core.bodies;
  const { Flight, Projectile } = shots;
  if (!shots.steady.has(shot) || shots.boxes.rows.has(shot) || (Projectile.flags[shot] & ALLIES) !== 0)
    return false;
  if (Body.halfWidth[actor] !== 0 || Body.halfDepth[actor] !== 0) return false;
  if (core.victims.find(shots.tallies.victimsOf(shot), actor) !== NONE) return false;

  const z = Flight.originZ[shot];
  const shotRadius = shots.Swept.radius[shot];
  const height = z - Position.z[actor];
  if (height < -shotRadius || height > Body.height[actor] + shotRadius) return false;

  const { now, tickEnd, slack } = core.clock;
  const until = Flight.until[shot];
  const to = until > tickEnd + slack ? tickEnd : Math.max(until, now);
  const speed = Flight.speed[shot];
  const since = Flight.since[shot];
  const startX = steadyCoordinate(Flight.originX[shot], Flight.headingX[shot], speed, now - since);
  const startY = steadyCoordinate(Flight.originY[shot], Flight.headingY[shot], speed, now - since);
  const flightX = steadyCoordinate(Flight.originX[shot], Flight.headingX[shot], speed, to - since) - startX;
  const flightY = steadyCoordinate(Flight.originY[shot], Flight.headingY[shot], speed, to - since) - startY;

  // From here on the body stands still at the origin, and the shot is a point.
  const x = startX - Position.x[actor];
  const y = startY - Position.y[actor];
  const travelX = flightX - Motion.x[actor] * (to - now);
  const travelY = flightY - Motion.y[actor] * (to - now);
  const radius = shotRadius + Body.radius[actor];
  const squaredLength = travelX * travelX + travelY * travelY;
  const miss = x * travelY - y * travelX;
  const closest = -(x * travelX + y * travelY);
  const half = Math.sqrt(radius * radius * squaredLength - miss * miss);
  const enter = (closest - half) / squaredLength;
  if (!(enter <= 1 && closest + half >= 0)) return false;

  const fraction = Math.max(0, enter);
  const contact = contacts.add(shot, actor);
  const { columns } = contacts;
  columns.time[contact] = Math.min(to, now + (to - now) * fraction);
  columns.x[contact] = startX + flightX * fraction;
  columns.y[contact] = startY + flightY * fraction;
  columns.z[contact] = z;
  return true;
}
