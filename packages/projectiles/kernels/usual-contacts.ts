import { float, has, int, setFloat, setInt } from '../../ecs-core/kernels/columns';
import { DISC_SLACK } from '../../ecs-core/src/space/cell-layout';
import { ALLIES } from '../../ecs-core/src/space/groups';
import { SPARES_OWNER } from '../src/shots/flags';
import {
  Alike,
  Block,
  Body,
  Contact,
  Count,
  Flight,
  Mask,
  Motion,
  Pair,
  Position,
  Projectile,
  Scalar,
  Steady,
  Swept,
} from './tables';

/** Takes the number of contacts so far and returns the new one. It leaves the number of pairs in `Count`. */
export function findUsualContacts(chunkStart: i32, pairCount: i32, contacts: i32): i32 {
  const now = float(Scalar.tickStart, 0);
  let count = contacts;
  let kept = 0;
  for (let first = 0, end = 0; first < pairCount; first = end) {
    const shot = int(Pair.shot, first);
    for (end = first + 1; end < pairCount && int(Pair.shot, end) === shot; ) end++;
    const word = (shot - chunkStart) >> 5;
    const shared = has(Alike.words, shot) ? int(Block.standIn, word >> 3) : shot;
    let isUsual = has(Steady.words, shot) && !has(Mask.unusual, shot - chunkStart);
    isUsual = isUsual && (int(Projectile.flags, shared) & (ALLIES | SPARES_OWNER)) === 0;
    if (!isUsual) {
      kept = keepPairs(first, end, kept);
      continue;
    }

    const until = float(Flight.until, shot);
    const to = until > float(Scalar.deadline, 0) ? float(Scalar.tickEnd, 0) : max(until, now);
    const before = float(Flight.speed, shot) * (now - float(Flight.since, shot));
    const after = float(Flight.speed, shot) * (to - float(Flight.since, shot));
    const startX = float(Flight.originX, shot) + float(Flight.headingX, shot) * before;
    const startY = float(Flight.originY, shot) + float(Flight.headingY, shot) * before;
    const flightX = float(Flight.originX, shot) + float(Flight.headingX, shot) * after - startX;
    const flightY = float(Flight.originY, shot) + float(Flight.headingY, shot) * after - startY;
    const z = float(Flight.originZ, shared);
    const shotRadius = float(Swept.radius, shot);
    const team = int(Projectile.team, shared);
    const sweepStart = count;

    for (let pair = first; isUsual && pair < end; pair++) {
      const actor = int(Pair.actor, pair);
      if (int(Body.team, actor) === team) continue;

      const x = startX - float(Position.x, actor);
      const y = startY - float(Position.y, actor);
      const height = z - float(Position.z, actor);
      const travelX = flightX - float(Motion.x, actor) * (to - now);
      const travelY = flightY - float(Motion.y, actor) * (to - now);
      const radius = shotRadius + float(Body.radius, actor);
      const squaredLength = travelX * travelX + travelY * travelY;
      const miss = x * travelY - y * travelX;
      const closest = -(x * travelX + y * travelY);
      const half = sqrt(radius * radius * squaredLength - miss * miss);
      const enter = (closest - half) / squaredLength;

      isUsual = float(Body.halfWidth, actor) + float(Body.halfDepth, actor) === 0;
      const isLevel = height >= -shotRadius && height <= float(Body.height, actor) + shotRadius;
      if (enter <= 1 && closest + half >= 0 && isLevel) {
        const fraction = max(0, enter);
        setInt(Contact.shot, count, shot);
        setInt(Contact.target, count, actor);
        setInt(Contact.rank, count, actor);
        setInt(Contact.ticket, count, 0);
        setFloat(Contact.time, count, min(to, now + (to - now) * fraction));
        setFloat(Contact.x, count, startX + flightX * fraction);
        setFloat(Contact.y, count, startY + flightY * fraction);
        setFloat(Contact.z, count++, z);
        continue;
      }
      const nearest = max(0, min(1, closest / squaredLength));
      const gapX = x + travelX * nearest;
      const gapY = y + travelY * nearest;
      const size = abs(startX) + abs(startY) + abs(z) + abs(flightX) + abs(flightY);
      const clearance = radius + DISC_SLACK * (size + radius + abs(travelX) + abs(travelY));
      isUsual = isUsual && gapX * gapX + gapY * gapY > clearance * clearance;
    }

    if (isUsual) continue;
    count = sweepStart;
    kept = keepPairs(first, end, kept);
  }
  setInt(Count.pairs, 0, kept);
  return count;
}

function keepPairs(first: i32, end: i32, kept: i32): i32 {
  for (let pair = first, to = kept; pair < end; pair++, to++) {
    setInt(Pair.shot, to, int(Pair.shot, pair));
    setInt(Pair.actor, to, int(Pair.actor, pair));
  }
  return kept + end - first;
}
