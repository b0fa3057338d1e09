import { ALLIES, type Bodies, type Clock, DISC_SLACK } from '@fusillade/ecs-core';
import type { ContactQueue } from '../collision/contact-queue.ts';
import { steadyCoordinate } from '../flight/leg.ts';
import { SPARES_OWNER } from '../shots/flags.ts';
import type { Shots } from '../shots/shots.ts';
import type { Chunk } from './chunk.ts';

interface Needs {
  clock: Clock;
  bodies: Bodies;
  shots: Shots;
  contacts: ContactQueue;
}

/**
 * The usual contact is a steady, round shot that goes squarely into a round body of another team. This adds those
 * to the queue, with the general sweep's own arithmetic, and does not schedule them. It leaves in `chunk.pairs` the
 * shots that have anything else, such as a graze. The queue must have room for a contact from every pair.
 */
export function findUsualContacts(chunk: Chunk, { clock, bodies, shots, contacts }: Needs): void {
  const { Body, Motion, Position } = bodies;
  const { now, tickEnd, slack } = clock;
  const { Flight, Projectile, Swept, steady, alike } = shots;
  const { unusual } = chunk.masks.columns;
  const { standIn } = chunk.blocks.columns;
  const { pairCount } = chunk;
  const pairs = chunk.pairs.columns;
  const found = contacts.columns;
  let count = contacts.count;
  let kept = 0;
  for (let first = 0, end = 0; first < pairCount; first = end) {
    const shot = pairs.shot[first];
    for (end = first + 1; end < pairCount && pairs.shot[end] === shot; ) end++;
    const word = (shot - chunk.first) >> 5;
    // A block is eight words of a mask.
    const shared = alike.has(shot) ? standIn[word >> 3] : shot;
    let isUsual = steady.has(shot) && (unusual[word] & (1 << shot)) === 0;
    isUsual &&= (Projectile.flags[shared] & (ALLIES | SPARES_OWNER)) === 0;
    if (!isUsual) {
      kept = keepPairs(chunk, first, end, kept);
      continue;
    }

    const until = Flight.until[shot];
    const to = until > tickEnd + slack ? tickEnd : Math.max(until, now);
    const speed = Flight.speed[shot];
    const since = Flight.since[shot];
    const startX = steadyCoordinate(Flight.originX[shot], Flight.headingX[shot], speed, now - since);
    const startY = steadyCoordinate(Flight.originY[shot], Flight.headingY[shot], speed, now - since);
    const flightX = steadyCoordinate(Flight.originX[shot], Flight.headingX[shot], speed, to - since) - startX;
    const flightY = steadyCoordinate(Flight.originY[shot], Flight.headingY[shot], speed, to - since) - startY;
    const z = Flight.originZ[shared];
    const shotRadius = Swept.radius[shot];
    const team = Projectile.team[shared];
    const sweepStart = count;

    for (let pair = first; isUsual && pair < end; pair++) {
      const actor = pairs.actor[pair];
      if (Body.team[actor] === team) continue;

      // From here on the body stands still at the origin, and the shot is a point.
      const x = startX - Position.x[actor];
      const y = startY - Position.y[actor];
      const height = z - Position.z[actor];
      const travelX = flightX - Motion.x[actor] * (to - now);
      const travelY = flightY - Motion.y[actor] * (to - now);
      const radius = shotRadius + Body.radius[actor];
      const squaredLength = travelX * travelX + travelY * travelY;
      const miss = x * travelY - y * travelX;
      const closest = -(x * travelX + y * travelY);
      const half = Math.sqrt(radius * radius * squaredLength - miss * miss);
      const enter = (closest - half) / squaredLength;

      isUsual = Body.halfWidth[actor] + Body.halfDepth[actor] === 0;
      const isLevel = height >= -shotRadius && height <= Body.height[actor] + shotRadius;
      if (enter <= 1 && closest + half >= 0 && isLevel) {
        const fraction = Math.max(0, enter);
        found.shot[count] = shot;
        found.target[count] = found.rank[count] = actor;
        found.ticket[count] = 0;
        found.time[count] = Math.min(to, now + (to - now) * fraction);
        found.x[count] = startX + flightX * fraction;
        found.y[count] = startY + flightY * fraction;
        found.z[count++] = z;
        continue;
      }
      const nearest = Math.max(0, Math.min(1, closest / squaredLength));
      const gapX = x + travelX * nearest;
      const gapY = y + travelY * nearest;
      const size = Math.abs(startX) + Math.abs(startY) + Math.abs(z) + Math.abs(flightX) + Math.abs(flightY);
      const clearance = radius + DISC_SLACK * (size + radius + Math.abs(travelX) + Math.abs(travelY));
      isUsual &&= gapX * gapX + gapY * gapY > clearance * clearance;
    }

    if (isUsual) continue;
    count = sweepStart;
    kept = keepPairs(chunk, first, end, kept);
  }
  contacts.count = count;
  chunk.pairCount = kept;
}

/** Moves some pairs down to follow those that have been kept so far, and returns how many that makes. */
function keepPairs({ pairs }: Chunk, first: number, end: number, kept: number): number {
  const { shot, actor } = pairs.columns;
  for (let pair = first, to = kept; pair < end; pair++, to++) {
    shot[to] = shot[pair];
    actor[to] = actor[pair];
  }
  return kept + end - first;
}
