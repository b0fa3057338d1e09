import { both, float, setFloat, setInt, setTwoRows, twoRows, wordOf } from '../../ecs-core/kernels/columns';
import { add, mul, sub } from './lanes';
import { pick } from './pick';
import { Flight, Flying, Mask, Position, PreviousPosition, Scalar, Shots, Steady } from './tables';

export function moveSteady(first: i32, words: i32): i32 {
  let count = 0;
  for (let word = 0; word < words; word++) {
    const base = first + 32 * word;
    const flying = wordOf(Flying.words, base);
    const steady = flying & wordOf(Steady.words, base);
    setInt(Mask.unmoved, word, flying & ~steady);
    if (steady === 0) continue;
    const ending = steady === wordOf(Shots.words, base) ? moveWord(base) : moveEach(base, steady);
    count = pick(base, ending & steady, count);
  }
  return count;
}

/** Moves all 32 rows from `base`, idle ones included. Returns a bit for each leg that ends. */
function moveWord(base: i32): i32 {
  const tickEnd = both(Scalar.tickEnd);
  const deadline = both(Scalar.deadline);
  let ending: u32 = 0;
  for (let shot = base; shot < base + 32; shot += 8) {
    inline.always(moveTwo(shot, 0, tickEnd));
    inline.always(moveTwo(shot, 2, tickEnd));
    inline.always(moveTwo(shot, 4, tickEnd));
    inline.always(moveTwo(shot, 6, tickEnd));
    const low = inline.always(areDue(shot, 0, deadline));
    const high = inline.always(areDue(shot, 4, deadline));
    ending = (ending >>> 8) | (low << 24) | (high << 28);
  }
  return ending;
}

function moveTwo(shot: i32, ahead: i32, tickEnd: v128): void {
  const forward = mul(twoRows(Flight.speed, shot, ahead), sub(tickEnd, twoRows(Flight.since, shot, ahead)));
  const x = add(twoRows(Flight.originX, shot, ahead), mul(twoRows(Flight.headingX, shot, ahead), forward));
  const y = add(twoRows(Flight.originY, shot, ahead), mul(twoRows(Flight.headingY, shot, ahead), forward));
  setTwoRows(PreviousPosition.x, shot, twoRows(Position.x, shot, ahead), ahead);
  setTwoRows(PreviousPosition.y, shot, twoRows(Position.y, shot, ahead), ahead);
  setTwoRows(Position.x, shot, x, ahead);
  setTwoRows(Position.y, shot, y, ahead);
}

/** A bit for each of four legs that ends by the deadline. */
function areDue(shot: i32, ahead: i32, deadline: v128): i32 {
  const low = f64x2.le(twoRows(Flight.until, shot, ahead), deadline);
  const high = f64x2.le(twoRows(Flight.until, shot, ahead + 2), deadline);
  return i32x4.bitmask(v128.shuffle<i32>(low, high, 0, 2, 4, 6));
}

/** As `moveWord`, for steady shots that share their word with other shots, which must stay where they are. */
function moveEach(base: i32, steady: i32): i32 {
  let ending = 0;
  for (let rest = steady; rest !== 0; rest &= rest - 1) {
    const shot = base + ctz(rest);
    const forward = float(Flight.speed, shot) * (float(Scalar.tickEnd, 0) - float(Flight.since, shot));
    setFloat(PreviousPosition.x, shot, float(Position.x, shot));
    setFloat(PreviousPosition.y, shot, float(Position.y, shot));
    setFloat(Position.x, shot, float(Flight.originX, shot) + float(Flight.headingX, shot) * forward);
    setFloat(Position.y, shot, float(Flight.originY, shot) + float(Flight.headingY, shot) * forward);
    ending |= i32(float(Flight.until, shot) <= float(Scalar.deadline, 0)) << shot;
  }
  return ending;
}
