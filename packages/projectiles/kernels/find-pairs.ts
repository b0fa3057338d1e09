import { both, float, fourRows, int, setFourRows, setInt, twoColumns } from '../../ecs-core/kernels/columns';
import { CELL_SHIFT, GRAINS_PER_PIXEL, MOST_LINKS, TINY } from '../../ecs-core/src/space/cell-layout';
import { ALLIES } from '../../ecs-core/src/space/groups';
import {
  Cell,
  Count,
  Link,
  Mask,
  Pair,
  Picked,
  Position,
  PreviousPosition,
  Projectile,
  Scalar,
  Swept,
} from './tables';

/**
 * It leaves the number of pairs in `Count`. The two lanes of doubles are a point's x and y, and the four of singles
 * are four links. `GRAIN_SLACK` covers their rounding.
 */
export function findPairs(
  chunkStart: i32,
  from: i32,
  to: i32,
  mostPairs: i32,
  shift: i32,
  largeTeams: i32,
): i32 {
  const perGrain = f64x2.mul(both(Scalar.perLength), f64x2.splat(GRAINS_PER_PIXEL));
  const rounder = both(Scalar.rounder);
  const oneHalf = both(Scalar.half);
  const mask = (1 << shift) - 1;
  let count = 0;
  let place = from;
  for (; place < to && count < mostPairs; place++) {
    const shot = int(Picked.shot, place);
    const pixel = int(Picked.pixel, place);
    const row = (pixel >> shift) & mask;
    const cell = ((pixel & mask) >> CELL_SHIFT) | ((row >> CELL_SHIFT) << (shift - CELL_SHIFT));
    let link = int(Cell.start, cell);
    const last = int(Cell.start, cell + 1);
    if (pixel < 0 || (last - link > MOST_LINKS && mayPassPile(shot, largeTeams))) {
      const word = (shot - chunkStart) >> 5;
      setInt(Mask.unpaired, word, int(Mask.unpaired, word) | (1 << shot));
      continue;
    }
    const radius = float(Swept.radius, shot);
    const end = twoColumns(Position.x, Position.y, shot);
    const half = f64x2.mul(f64x2.sub(end, twoColumns(PreviousPosition.x, PreviousPosition.y, shot)), oneHalf);
    const middle = f64x2.sub(end, half);
    const grain = f64x2.add(f64x2.mul(middle, perGrain), rounder);
    const grainX = v128.shuffle<i32>(grain, grain, 0, 0, 0, 0);
    const grainY = v128.shuffle<i32>(grain, grain, 2, 2, 2, 2);
    const reach = f32x4.demote_f64x2_zero(f64x2.mul(half, perGrain));
    const reachX = v128.shuffle<f32>(reach, reach, 0, 0, 0, 0);
    const reachY = v128.shuffle<f32>(reach, reach, 1, 1, 1, 1);
    const squaredLength = f32x4.add(dot(reachX, reachY, reachX, reachY), f32x4.splat(TINY as f32));
    const shotRadius = f32x4.splat((radius * f64x2.extract_lane(perGrain, 0)) as f32);
    do {
      const apartX = f32x4.convert_i32x4_s(i32x4.sub(fourRows(Link.x, link), grainX));
      const apartY = f32x4.convert_i32x4_s(i32x4.sub(fourRows(Link.y, link), grainY));
      const along = f32x4.div(dot(apartX, apartY, reachX, reachY), squaredLength);
      const nearest = f32x4.pmin(f32x4.pmax(along, f32x4.splat(-1)), f32x4.splat(1));
      const gapX = f32x4.sub(apartX, f32x4.mul(reachX, nearest));
      const gapY = f32x4.sub(apartY, f32x4.mul(reachY, nearest));
      const limit = f32x4.add(f32x4.convert_i32x4_s(fourRows(Link.radius, link)), shotRadius);
      const inCell = (1 << min(4, last - link)) - 1;
      const touched = i32x4.bitmask(f32x4.le(dot(gapX, gapY, gapX, gapY), f32x4.mul(limit, limit))) & inCell;
      // All four are written, and each is kept only if it touches. A branch on that could not be predicted.
      setFourRows(Pair.shot, count, i32x4.splat(shot));
      setInt(Pair.actor, count, int(Link.actor, link));
      setInt(Pair.actor, count + (touched & 1), int(Link.actor, link + 1));
      setInt(Pair.actor, count + popcnt(touched & 3), int(Link.actor, link + 2));
      setInt(Pair.actor, count + popcnt(touched & 7), int(Link.actor, link + 3));
      count += popcnt(touched);
      link += 4;
    } while (link < last);
  }
  setInt(Count.pairs, 0, count);
  return place;
}

function mayPassPile(shot: i32, largeTeams: i32): bool {
  return (
    (int(Projectile.flags, shot) & ALLIES) !== 0 || (largeTeams & (1 << int(Projectile.team, shot))) !== 0
  );
}

function dot(ax: v128, ay: v128, bx: v128, by: v128): v128 {
  return f32x4.add(f32x4.mul(ax, bx), f32x4.mul(ay, by));
}
