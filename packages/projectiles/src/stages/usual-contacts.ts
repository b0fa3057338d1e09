import { ALLIES, type Core, DISC_SLACK, ENEMIES, NONE, type RowSet } from '@fusillade/ecs-core';
import type { ContactQueue } from '../collision/contact-queue.ts';
import { steadyCoordinate } from '../flight/leg.ts';
import type { Shots } from '../shots/shots.ts';
import type { Chunk } from './chunk.ts';

interface Needs {
  core: Pick<Core, 'bodies' | 'clock' | 'teams' | 'victims'>;
  shots: Shots;
  contacts: ContactQueue;
}

/**
 * The usual contact is a steady, round shot that goes squarely into a round enemy. This finds those with the
 * general sweep's own arithmetic. It leaves in `chunk.pairs` the shots that have anything else, such as a graze.
 */
export function findUsualContacts(chunk: Chunk, nearLevel: RowSet, { core, shots, contacts }: Needs): void {
  const { teams, victims } = core;
  const { Body, Motion, Position } = core.bodies;
  const { now, tickEnd, slack } = core.clock;
  const { Flight, Projectile, Swept, steady, boxes, tallies } = shots;
  const { pairCount } = chunk;
  const pairs = chunk.pairs.columns;
  contacts.reserve(pairCount);
  const found = contacts.columns;
  let kept = 0;
  for (let first = 0, end = 0; first < pairCount; first = end) {
    const shot = pairs.shot[first];
    for (end = first + 1; end < pairCount && pairs.shot[end] === shot; ) end++;
    const shared = shots.poolOf(shot).alike.standIn(shot);
    let isUsual =
      pairs.actor[first] !== NONE && steady.has(shot) && (Projectile.flags[shared] & ALLIES) === 0;
    isUsual &&= !boxes.rows.has(shot) && !nearLevel.has(shot);
    const spared = tallies.victimsOf(shot);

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
    const sweepStart = contacts.count;

    for (let pair = first; isUsual && pair < end; pair++) {
      const actor = pairs.actor[pair];
      if (spared !== NONE && victims.isSpared(spared, actor)) continue;
      if (teams.relation(team, Body.team[actor]) !== ENEMIES) continue;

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
      isUsual &&= spared === NONE || victims.find(spared, actor) === NONE;
      const isLevel = height >= -shotRadius && height <= Body.height[actor] + shotRadius;
      if (enter <= 1 && closest + half >= 0 && isLevel) {
        const fraction = Math.max(0, enter);
        const contact = contacts.count++;
        found.shot[contact] = shot;
        found.target[contact] = found.rank[contact] = actor;
        found.ticket[contact] = 0;
        found.time[contact] = Math.min(to, now + (to - now) * fraction);
        found.x[contact] = startX + flightX * fraction;
        found.y[contact] = startY + flightY * fraction;
        found.z[contact] = z;
        continue;
      }
      const nearest = Math.max(0, Math.min(1, closest / squaredLength));
      const gapX = x + travelX * nearest;
      const gapY = y + travelY * nearest;
      const size = Math.abs(startX) + Math.abs(startY) + Math.abs(z) + Math.abs(flightX) + Math.abs(flightY);
      const clearance = radius + DISC_SLACK * (size + radius + Math.abs(travelX) + Math.abs(travelY));
      isUsual &&= gapX * gapX + gapY * gapY > clearance * clearance;
    }

    if (isUsual) contacts.scheduleSweep(sweepStart);
    else {
      contacts.count = sweepStart;
      for (let pair = first; pair < end; pair++) {
        pairs.shot[kept] = shot;
        pairs.actor[kept++] = pairs.actor[pair];
      }
    }
  }
  chunk.pairCount = kept;
}
