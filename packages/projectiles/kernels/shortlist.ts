import { both, float, int, twoRows } from '../../ecs-core/kernels/columns';
import { pick } from './pick';
import { Mask, Position, PreviousPosition, Scalar, Swept } from './tables';

/** `map` is the address of the bitmap that `Scalar` describes. It takes four shots at a time. */
export function shortlist(first: i32, words: i32, map: usize, shift: i32): i32 {
  const hasOutsized = float(Scalar.left, 0) <= float(Scalar.right, 0);
  const margin = both(Scalar.margin);
  const half = both(Scalar.half);
  const rounder = both(Scalar.rounder);
  const perSum = f64x2.mul(both(Scalar.perLength), half);
  const mask = i32x4.splat((1 << shift) - 1);
  let count = 0;
  for (let word = 0; word < words; word++) {
    const colliding = int(Mask.colliding, word);
    if (colliding === 0) continue;
    const base = first + 32 * word;
    let near: u32 = 0;
    for (let shot = base; shot < base + 32; shot += 4) {
      const columns = lowHalves(
        pixelsOf(Position.x, PreviousPosition.x, shot, perSum, rounder),
        pixelsOf(Position.x, PreviousPosition.x, shot + 2, perSum, rounder),
      );
      const rows = lowHalves(
        pixelsOf(Position.y, PreviousPosition.y, shot, perSum, rounder),
        pixelsOf(Position.y, PreviousPosition.y, shot + 2, perSum, rounder),
      );
      const pixels = v128.or(v128.and(columns, mask), i32x4.shl(v128.and(rows, mask), shift));
      const long = lowHalves(areLong(shot, margin, half), areLong(shot + 2, margin, half));
      near = (near >>> 4) | ((bitsAt(map, pixels) | i32x4.bitmask(long)) << 28);
    }
    if (hasOutsized) near |= inOutsized(base);
    count = pick(base, near & colliding, count);
  }
  return count;
}

/** Along one axis, the pixels at the middles of two shots' flights, in the low half of each lane. */
function pixelsOf(to: usize, from: usize, shot: i32, perSum: v128, rounder: v128): v128 {
  return f64x2.add(f64x2.mul(f64x2.add(twoRows(to, shot), twoRows(from, shot)), perSum), rounder);
}

function areLong(shot: i32, margin: v128, half: v128): v128 {
  const x = f64x2.sub(twoRows(Position.x, shot), twoRows(PreviousPosition.x, shot));
  const y = f64x2.sub(twoRows(Position.y, shot), twoRows(PreviousPosition.y, shot));
  const longest = f64x2.mul(f64x2.pmax(f64x2.abs(x), f64x2.abs(y)), half);
  return f64x2.gt(longest, f64x2.sub(margin, twoRows(Swept.radius, shot)));
}

function lowHalves(a: v128, b: v128): v128 {
  return v128.shuffle<i32>(a, b, 0, 2, 4, 6);
}

function bitsAt(map: usize, pixels: v128): i32 {
  return (
    bitAt(map, i32x4.extract_lane(pixels, 0)) |
    (bitAt(map, i32x4.extract_lane(pixels, 1)) << 1) |
    (bitAt(map, i32x4.extract_lane(pixels, 2)) << 2) |
    (bitAt(map, i32x4.extract_lane(pixels, 3)) << 3)
  );
}

function bitAt(map: usize, pixel: i32): i32 {
  return (int(map, pixel >> 5) >> pixel) & 1;
}

/** A bit for each of the 32 shots from `base`. */
function inOutsized(base: i32): i32 {
  const half = both(Scalar.half);
  let inside = 0;
  for (let bit = 0; bit < 32; bit += 2) {
    const shot = base + bit;
    const x = f64x2.mul(f64x2.add(twoRows(Position.x, shot), twoRows(PreviousPosition.x, shot)), half);
    const y = f64x2.mul(f64x2.add(twoRows(Position.y, shot), twoRows(PreviousPosition.y, shot)), half);
    const across = v128.and(f64x2.ge(x, both(Scalar.left)), f64x2.le(x, both(Scalar.right)));
    const down = v128.and(f64x2.ge(y, both(Scalar.top)), f64x2.le(y, both(Scalar.bottom)));
    inside |= i64x2.bitmask(v128.and(across, down)) << bit;
  }
  return inside;
}
