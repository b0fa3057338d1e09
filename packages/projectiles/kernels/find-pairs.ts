import { CELL_SHIFT, ROUNDER } from '../../ecs-core/src/space/cell-layout';
import { both, float, int, setInt, twoColumns } from './columns';
import { Cell, Disc, Link, Pair, Picked, Position, PreviousPosition, Scalar, Swept } from './tables';

/** It keeps a shot that stands still from dividing by zero. */
const TINY = 1e-300;

let pairCount = 0;

/** The second result of `findPairs`. */
export function lastPairCount(): i32 {
  return pairCount;
}

/** Here the two lanes are a point's x and y. */
export function findPairs(from: i32, to: i32, mostPairs: i32, shift: i32): i32 {
  const margin = float(Scalar.margin, 0);
  const perLength = both(Scalar.perLength);
  const lowCorner = twoColumns(Scalar.left, Scalar.top, 0);
  const highCorner = twoColumns(Scalar.right, Scalar.bottom, 0);
  const mask = (1 << shift) - 1;
  let count = 0;
  let place = from;
  for (; place < to && count < mostPairs; place++) {
    const shot = int(Picked.shot, place);
    const radius = float(Swept.radius, shot);
    const end = twoColumns(Position.x, Position.y, shot);
    const half = f64x2.mul(
      f64x2.sub(end, twoColumns(PreviousPosition.x, PreviousPosition.y, shot)),
      f64x2.splat(0.5),
    );
    const middle = f64x2.sub(end, half);
    const isLong = v128.any_true(f64x2.gt(f64x2.abs(half), f64x2.splat(margin - radius)));
    if (isLong || i64x2.all_true(v128.and(f64x2.ge(middle, lowCorner), f64x2.le(middle, highCorner)))) {
      setInt(Pair.shot, count, shot);
      setInt(Pair.actor, count++, 0);
      continue;
    }
    const pixel = f64x2.add(f64x2.mul(middle, perLength), f64x2.splat(ROUNDER));
    const column = (i32x4.extract_lane(pixel, 0) & mask) >> CELL_SHIFT;
    const row = (i32x4.extract_lane(pixel, 2) & mask) >> CELL_SHIFT;
    const cell = column | (row << (shift - CELL_SHIFT));
    const perSquaredLength = f64x2.div(f64x2.splat(1), f64x2.add(dot(half, half), f64x2.splat(TINY)));
    for (let link = int(Cell.start, cell), last = int(Cell.start, cell + 1); link < last; link++) {
      const disc = int(Link.disc, link);
      const apart = f64x2.sub(twoColumns(Disc.x, Disc.y, disc), middle);
      const along = f64x2.mul(dot(apart, half), perSquaredLength);
      const nearest = f64x2.pmin(f64x2.pmax(along, f64x2.splat(-1)), f64x2.splat(1));
      const gap = f64x2.sub(apart, f64x2.mul(half, nearest));
      const limit = float(Disc.radius, disc) + radius;
      setInt(Pair.shot, count, shot);
      setInt(Pair.actor, count, int(Disc.actor, disc));
      count += i32(f64x2.extract_lane(dot(gap, gap), 0) <= limit * limit);
    }
  }
  pairCount = count;
  return place;
}

/** In both lanes. */
function dot(a: v128, b: v128): v128 {
  const products = f64x2.mul(a, b);
  return f64x2.add(products, v128.shuffle<f64>(products, products, 1, 0));
}
