import { ROUNDER } from '../../ecs-core/src/space/cell-layout';
import { both, float, int, pick, twoRows } from './columns';
import { Mask, Position, PreviousPosition, Scalar, Swept } from './tables';

/** `map` is the address of the bitmap that `Scalar` describes. */
export function shortlist(first: i32, words: i32, map: usize, shift: i32): i32 {
  const hasOutsized = float(Scalar.left, 0) <= float(Scalar.right, 0);
  const margin = both(Scalar.margin);
  const perLength = both(Scalar.perLength);
  const half = f64x2.splat(0.5);
  const rounder = f64x2.splat(ROUNDER);
  const mask = i64x2.splat((1 << shift) - 1);
  let count = 0;
  for (let word = 0; word < words; word++) {
    const colliding = int(Mask.colliding, word);
    if (colliding === 0) continue;
    const base = first + 32 * word;
    let near = 0;
    for (let bit = 0; bit < 32; bit += 2) {
      const shot = base + bit;
      const toX = twoRows(Position.x, shot);
      const toY = twoRows(Position.y, shot);
      const halfX = f64x2.mul(f64x2.sub(toX, twoRows(PreviousPosition.x, shot)), half);
      const halfY = f64x2.mul(f64x2.sub(toY, twoRows(PreviousPosition.y, shot)), half);
      const midX = f64x2.sub(toX, halfX);
      const midY = f64x2.sub(toY, halfY);
      const longest = f64x2.pmax(f64x2.abs(halfX), f64x2.abs(halfY));
      let unsure = f64x2.gt(longest, f64x2.sub(margin, twoRows(Swept.radius, shot)));
      if (hasOutsized) unsure = v128.or(unsure, isInOutsized(midX, midY));
      const column = v128.and(f64x2.add(f64x2.mul(midX, perLength), rounder), mask);
      const row = v128.and(f64x2.add(f64x2.mul(midY, perLength), rounder), mask);
      const pixels = v128.or(column, i64x2.shl(row, shift));
      const stamped =
        bitAt(map, i32x4.extract_lane(pixels, 0)) | (bitAt(map, i32x4.extract_lane(pixels, 2)) << 1);
      near |= (stamped | i64x2.bitmask(unsure)) << bit;
    }
    count = pick(base, near & colliding, count);
  }
  return count;
}

function bitAt(map: usize, pixel: i32): i32 {
  return (int(map, pixel >> 5) >> pixel) & 1;
}

function isInOutsized(x: v128, y: v128): v128 {
  const across = v128.and(f64x2.ge(x, both(Scalar.left)), f64x2.le(x, both(Scalar.right)));
  return v128.and(across, v128.and(f64x2.ge(y, both(Scalar.top)), f64x2.le(y, both(Scalar.bottom))));
}
