import { both, setInt, setTwoRows, twoRows, wordOf } from '../../ecs-core/kernels/columns';
import { pick } from './pick';
import { Flight, Flying, Mask, Position, PreviousPosition, Scalar, Steady } from './tables';

export function moveSteady(first: i32, words: i32): i32 {
  let count = 0;
  for (let word = 0; word < words; word++) {
    const base = first + 32 * word;
    const flying = wordOf(Flying.words, base);
    const steady = flying & wordOf(Steady.words, base);
    setInt(Mask.unmoved, word, flying & ~steady);
    if (steady !== 0) count = pick(base, moveWord(base, steady) & steady, count);
  }
  return count;
}

/** Returns a bit for each leg that ends. It also copies the positions of a steady shot's 31 neighbours, which is right for a shot in any state. */
function moveWord(base: i32, steady: i32): i32 {
  const tickEnd = both(Scalar.tickEnd);
  const deadline = both(Scalar.deadline);
  // The lowest bit of each lane says whether its shot is steady.
  let bits = i64x2.replace_lane(i64x2.splat(steady as i64), 1, (steady >> 1) as i64);
  let ending = 0;
  for (let bit = 0; bit < 32; bit += 2) {
    const shot = base + bit;
    const signs = i64x2.shl(bits, 63);
    const isSteady = i32x4.shr_s(v128.shuffle<i32>(signs, signs, 1, 1, 3, 3), 31);
    bits = i64x2.shr_u(bits, 2);
    const forward = f64x2.mul(twoRows(Flight.speed, shot), f64x2.sub(tickEnd, twoRows(Flight.since, shot)));
    const toX = f64x2.add(twoRows(Flight.originX, shot), f64x2.mul(twoRows(Flight.headingX, shot), forward));
    const toY = f64x2.add(twoRows(Flight.originY, shot), f64x2.mul(twoRows(Flight.headingY, shot), forward));
    const fromX = twoRows(Position.x, shot);
    const fromY = twoRows(Position.y, shot);
    ending |= i64x2.bitmask(f64x2.le(twoRows(Flight.until, shot), deadline)) << bit;
    setTwoRows(PreviousPosition.x, shot, fromX);
    setTwoRows(PreviousPosition.y, shot, fromY);
    setTwoRows(Position.x, shot, v128.bitselect(toX, fromX, isSteady));
    setTwoRows(Position.y, shot, v128.bitselect(toY, fromY, isSteady));
  }
  return ending;
}
