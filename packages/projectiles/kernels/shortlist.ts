import { both, float, int, setFourRows, setInt, twoRows, wordOf } from '../../ecs-core/kernels/columns';
import { add, mul, sub } from './lanes';
import { Alike, Block, Flying, Mask, Picked, Position, PreviousPosition, Scalar, Swept } from './tables';

/**
 * `map` is the address of the bitmap that `Scalar` describes. The pixels are found, looked up and picked from in
 * three loops, since the processor overlaps many turns of a short one.
 */
export function shortlist(first: i32, words: i32, map: usize, shift: i32): i32 {
  const hasOutsized = float(Scalar.left, 0) <= float(Scalar.right, 0);
  findPixels(first, words, shift);
  lookUpPixels(words, map);
  let count = 0;
  for (let word = 0; word < words; word++) {
    const base = first + 32 * word;
    const colliding = wordOf(Flying.words, base) & int(Block.collides, word >> 3);
    if (colliding === 0) continue;
    let beyond = areShort(base, word, colliding) ? 0 : beyondMargin(base);
    if (hasOutsized) beyond |= inOutsized(base);
    for (let rest = (int(Mask.onMap, word) | beyond) & colliding; rest !== 0; rest &= rest - 1) {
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
  for (let place = 0; place < 32 * words; place += 16) {
    const shot = first + place;
    setFourRows(Picked.pixel, place, inline.always(pixelsOf(shot, 0, perSum, rounder, shift)), 0);
    setFourRows(Picked.pixel, place, inline.always(pixelsOf(shot, 4, perSum, rounder, shift)), 4);
    setFourRows(Picked.pixel, place, inline.always(pixelsOf(shot, 8, perSum, rounder, shift)), 8);
    setFourRows(Picked.pixel, place, inline.always(pixelsOf(shot, 12, perSum, rounder, shift)), 12);
  }
}

/** The pixels at the middles of four shots' flights. */
function pixelsOf(shot: i32, ahead: i32, perSum: v128, rounder: v128, shift: i32): v128 {
  const mask = i32x4.splat((1 << shift) - 1);
  const columns = inline.always(alongAxis(Position.x, PreviousPosition.x, shot, ahead, perSum, rounder));
  const rows = inline.always(alongAxis(Position.y, PreviousPosition.y, shot, ahead, perSum, rounder));
  return v128.or(v128.and(columns, mask), i32x4.shl(v128.and(rows, mask), shift));
}

function alongAxis(to: usize, from: usize, shot: i32, ahead: i32, perSum: v128, rounder: v128): v128 {
  const low = add(twoRows(to, shot, ahead), twoRows(from, shot, ahead));
  const high = add(twoRows(to, shot, ahead + 2), twoRows(from, shot, ahead + 2));
  return v128.shuffle<i32>(add(mul(low, perSum), rounder), add(mul(high, perSum), rounder), 0, 2, 4, 6);
}

/** Fills `Mask.onMap`, a byte at a time. */
function lookUpPixels(words: i32, map: usize): void {
  for (let byte = 0; byte < 4 * words; byte++) {
    const pixels = Picked.pixel + 32 * byte;
    const low = inline.always(bitsAt(map, pixels));
    const high = inline.always(bitsAt(map, pixels + 16));
    store<u8>(Mask.onMap + byte, low | (high << 4));
  }
}

/** The map's bits at the four pixels that stand at an address. */
function bitsAt(map: usize, pixels: usize): i32 {
  const zero = i32x4.splat(0);
  let bytes = v128.load8_lane(map + (int(pixels, 0) >> 3), zero, 0);
  bytes = v128.load8_lane(map + (int(pixels, 1) >> 3), bytes, 4);
  bytes = v128.load8_lane(map + (int(pixels, 2) >> 3), bytes, 8);
  bytes = v128.load8_lane(map + (int(pixels, 3) >> 3), bytes, 12);
  // Lanes cannot be shifted by different amounts, so each one's bit comes from a table of the powers of two.
  const bits = i8x16.swizzle(
    i32x4(0x08040201, 0x80402010, 0, 0),
    v128.and(v128.load(pixels), i32x4.splat(7)),
  );
  return i32x4.bitmask(i32x4.gt_s(v128.and(bytes, bits), zero));
}

/** True if a word's shots are alike, and even the fastest such shot stays within the margin. */
function areShort(base: i32, word: i32, colliding: i32): bool {
  if ((colliding & ~wordOf(Alike.words, base)) !== 0) return false;
  const spare = float(Scalar.margin, 0) - float(Swept.radius, int(Block.standIn, word >> 3));
  return float(Block.topSpeed, word >> 3) * float(Scalar.tickSeconds, 0) < spare + spare;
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
