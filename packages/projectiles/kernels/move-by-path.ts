import { both, int, setInt, twoRows } from '../../ecs-core/kernels/columns';
import { TWIN_ARC_MORTAR, TWIN_BALLISTIC, TWIN_CIRCLE, TWIN_SINE } from '../src/stages/path-twins';
import { add, all, mul, sub } from './lanes';
import { moveArcMortar, moveBallistic, moveCircle, moveSine, moveStraight, set } from './paths';
import { pick } from './pick';
import { Flight, Mask, Projectile, Scalar, Swept } from './tables';

/** The twin of `PathMover.moveBatch`, for the chunk's words from `from` up to `to`. */
export function moveByPath(twin: i32, first: i32, from: i32, to: i32): i32 {
  const tickSeconds = both(Scalar.tickSeconds);
  const sagPerBend = mul(mul(tickSeconds, tickSeconds), all(0.125));
  let count = 0;
  for (let word = from; word < to; word++) {
    const unmoved = int(Mask.unmoved, word);
    const base = first + 32 * word;
    let moved = 0;
    let ending = 0;
    let sloping = 0;
    for (let bit = 0; bit < 32 && unmoved >>> bit !== 0; bit += 2) {
      const shot = base + bit;
      const moving = moveTwo(twin, shot, lanesOf(unmoved >>> bit));
      const sag = mul(twoRows(Flight.bend, shot), sagPerBend);
      set(Swept.radius, shot, moving, add(twoRows(Projectile.radius, shot), sag));
      moved |= i64x2.bitmask(moving) << bit;
      sloping |= i64x2.bitmask(f64x2.ne(twoRows(Flight.headingZ, shot), all(0))) << bit;
      ending |= i64x2.bitmask(f64x2.le(twoRows(Flight.until, shot), both(Scalar.deadline))) << bit;
    }
    setInt(Mask.unmoved, word, unmoved & ~moved);
    setInt(Mask.moved, word, moved);
    setInt(Mask.sloping, word, sloping & moved);
    count = pick(base, ending & moved, count);
  }
  return count;
}

/** Returns the lanes that it has moved. */
function moveTwo(twin: i32, shot: i32, lanes: v128): v128 {
  const age = sub(both(Scalar.tickEnd), twoRows(Flight.since, shot));
  if (twin === TWIN_CIRCLE) return moveCircle(shot, lanes, age);
  if (twin === TWIN_BALLISTIC) return moveBallistic(shot, lanes, age);
  if (twin === TWIN_SINE) moveSine(shot, lanes, age);
  else if (twin === TWIN_ARC_MORTAR) moveArcMortar(shot, lanes, age);
  else moveStraight(shot, lanes, age);
  return lanes;
}

/** Fills each lane with one of the two lowest bits. */
function lanesOf(bits: i32): v128 {
  const each = i32x4(1, 1, 2, 2);
  return i32x4.eq(v128.and(i32x4.splat(bits), each), each);
}
