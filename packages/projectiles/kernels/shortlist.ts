import { both, float, int, setFourRows, setInt, twoRows, wordOf } from '../../ecs-core/kernels/columns';
import { add, all, mul, sub } from './lanes';
import {
  Alike,
  Block,
  Flight,
  Flying,
  Picked,
  Position,
  PreviousPosition,
  Scalar,
  Steady,
  Swept,
} from './tables';

/**
 * `map` is the address of the bitmap that `Scalar` describes. The pixels are found first and looked up afterwards,
 * since the processor overlaps many turns of a short loop.
 */
export function shortlist(first: i32, words: i32, map: usize, shift: i32): i32 {
  const hasOutsized = float(Scalar.left, 0) <= float(Scalar.right, 0);
  findPixels(first, words, shift);
  let count = 0;
  for (let word = 0; word < words; word++) {
    const base = first + 32 * word;
    const colliding = wordOf(Flying.words, base) & int(Block.collides, word >> 3);
    if (colliding === 0) continue;
    let beyond = areShort(base, word, colliding) ? 0 : beyondMargin(base);
    if (hasOutsized) beyond |= inOutsized(base);
    for (let rest = (onMap(map, word) | beyond) & colliding; rest !== 0; rest &= rest - 1) {
      const bit = ctz(rest);
      setInt(Picked.shot, count, base + bit);
      setInt(Picked.pixel, count++, int(Picked.pixel, 32 * word + bit) | -((beyond >>> bit) & 1));
    }
  }
  return count;
}

/** Leaves each shot's pixel in its own place in `Picked`. The picks never overtake the pixels that are yet to be read. */
function findPixels(first: i32, words: i32, shift: i32): void {
  const rounder = both(Scalar.rounder);
  const perSum = mul(both(Scalar.perLength), both(Scalar.half));
  const mask = i32x4.splat((1 << shift) - 1);
  for (let place = 0; place < 32 * words; place += 4) {
    const shot = first + place;
    const columns = inline.always(pixelsOf(Position.x, PreviousPosition.x, shot, perSum, rounder));
    const rows = inline.always(pixelsOf(Position.y, PreviousPosition.y, shot, perSum, rounder));
    setFourRows(
      Picked.pixel,
      place,
      v128.or(v128.and(columns, mask), i32x4.shl(v128.and(rows, mask), shift)),
    );
  }
}

/** Along one axis, the pixels at the middles of four shots' flights. */
function pixelsOf(to: usize, from: usize, shot: i32, perSum: v128, rounder: v128): v128 {
  const low = add(mul(add(twoRows(to, shot), twoRows(from, shot)), perSum), rounder);
  const high = add(mul(add(twoRows(to, shot, 2), twoRows(from, shot, 2)), perSum), rounder);
  return v128.shuffle<i32>(low, high, 0, 2, 4, 6);
}

/** The map's bits at the pixels of a word's shots. */
function onMap(map: usize, word: i32): i32 {
  let bits: u32 = 0;
  for (let pixels = Picked.pixel + 128 * word, end = pixels + 128; pixels < end; pixels += 32) {
    const eight = inline.always(bitsAt(map, pixels)) | (inline.always(bitsAt(map, pixels + 16)) << 4);
    bits = (bits >>> 8) | (eight << 24);
  }
  return bits;
}

/** The map's bits at the four pixels that stand at an address. */
function bitsAt(map: usize, pixels: usize): i32 {
  return (
    bitAt(map, int(pixels, 0)) |
    (bitAt(map, int(pixels, 1)) << 1) |
    (bitAt(map, int(pixels, 2)) << 2) |
    (bitAt(map, int(pixels, 3)) << 3)
  );
}

function bitAt(map: usize, pixel: i32): i32 {
  return (int(map, pixel >> 5) >> pixel) & 1;
}

/** True if a word's shots are steady and alike, and even the fastest stays within the margin. Their radii then need not be read. */
function areShort(base: i32, word: i32, colliding: i32): bool {
  if ((colliding & ~(wordOf(Alike.words, base) & wordOf(Steady.words, base))) !== 0) return false;
  let low = all(0);
  let high = low;
  for (let shot = base; shot < base + 32; shot += 8) {
    // An idle row may hold NaN, which `pmax` passes over only as its second operand.
    low = f64x2.pmax(f64x2.pmax(low, twoRows(Flight.speed, shot)), twoRows(Flight.speed, shot, 2));
    high = f64x2.pmax(f64x2.pmax(high, twoRows(Flight.speed, shot, 4)), twoRows(Flight.speed, shot, 6));
  }
  const spare = float(Scalar.margin, 0) - float(Swept.radius, int(Block.standIn, word >> 3));
  return i64x2.all_true(f64x2.lt(mul(f64x2.pmax(low, high), both(Scalar.tickSeconds)), all(2 * spare)));
}

/** A bit for each of the 32 shots from `base` that reaches beyond the margin. */
function beyondMargin(base: i32): i32 {
  const margin = both(Scalar.margin);
  let bits = 0;
  for (let shot = base + 30; shot >= base; shot -= 2) {
    const across = f64x2.abs(sub(twoRows(Position.x, shot), twoRows(PreviousPosition.x, shot)));
    const down = f64x2.abs(sub(twoRows(Position.y, shot), twoRows(PreviousPosition.y, shot)));
    const spare = sub(margin, twoRows(Swept.radius, shot));
    bits = (bits << 2) | i64x2.bitmask(f64x2.gt(f64x2.pmax(across, down), add(spare, spare)));
  }
  return bits;
}

/** The same for each whose middle is in the outsized box. */
function inOutsized(base: i32): i32 {
  const half = both(Scalar.half);
  let bits = 0;
  for (let shot = base + 30; shot >= base; shot -= 2) {
    const x = mul(add(twoRows(Position.x, shot), twoRows(PreviousPosition.x, shot)), half);
    const y = mul(add(twoRows(Position.y, shot), twoRows(PreviousPosition.y, shot)), half);
    const across = v128.and(f64x2.ge(x, both(Scalar.left)), f64x2.le(x, both(Scalar.right)));
    const down = v128.and(f64x2.ge(y, both(Scalar.top)), f64x2.le(y, both(Scalar.bottom)));
    bits = (bits << 2) | i64x2.bitmask(v128.and(across, down));
  }
  return bits;
}
