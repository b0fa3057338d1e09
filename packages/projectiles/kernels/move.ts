import { both, int, pick, setTwoRows, twoRows } from './columns';
import { Flight, Mask, Position, PreviousPosition, Scalar } from './tables';

/** It also copies the positions of a steady shot's 31 neighbours, which is right for a shot in any state. */
export function moveSteady(first: i32, words: i32): void {
  const tickEnd = both(Scalar.tickEnd);
  for (let word = 0; word < words; word++) {
    const steady = int(Mask.steady, word);
    if (steady === 0) continue;
    const base = first + 32 * word;
    // The lowest bit of each lane says whether its shot is steady.
    let bits = i64x2.replace_lane(i64x2.splat(steady as i64), 1, (steady >> 1) as i64);
    for (let shot = base; shot < base + 32; shot += 2) {
      const isSteady = i64x2.neg(v128.and(bits, i64x2.splat(1)));
      bits = i64x2.shr_u(bits, 2);
      const forward = f64x2.mul(twoRows(Flight.speed, shot), f64x2.sub(tickEnd, twoRows(Flight.since, shot)));
      const toX = f64x2.add(
        twoRows(Flight.originX, shot),
        f64x2.mul(twoRows(Flight.headingX, shot), forward),
      );
      const toY = f64x2.add(
        twoRows(Flight.originY, shot),
        f64x2.mul(twoRows(Flight.headingY, shot), forward),
      );
      const fromX = twoRows(Position.x, shot);
      const fromY = twoRows(Position.y, shot);
      setTwoRows(PreviousPosition.x, shot, fromX);
      setTwoRows(PreviousPosition.y, shot, fromY);
      setTwoRows(Position.x, shot, v128.bitselect(toX, fromX, isSteady));
      setTwoRows(Position.y, shot, v128.bitselect(toY, fromY, isSteady));
    }
  }
}

export function pickLegEnds(first: i32, words: i32): i32 {
  const deadline = both(Scalar.deadline);
  let count = 0;
  for (let word = 0; word < words; word++) {
    const flying = int(Mask.flying, word);
    if (flying === 0) continue;
    const base = first + 32 * word;
    let ending = 0;
    for (let bit = 0; bit < 32; bit += 2)
      ending |= i64x2.bitmask(f64x2.le(twoRows(Flight.until, base + bit), deadline)) << bit;
    count = pick(base, ending & flying, count);
  }
  return count;
}
