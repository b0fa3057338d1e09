// The twins of `Angle` and `exp`, with every operation in the same order.
import { setTwoRows } from '../../ecs-core/kernels/columns';
import { ROUNDER } from '../../ecs-core/src/space/cell-layout';
import { add, all, choose, less, mul, plus, sub } from './lanes';
import { Pose } from './tables';

/** Writes the sine and cosine of two angles to a row of `Pose` and the next. */
export function resolveAngles(turns: v128, row: i32): void {
  const quarters = f64x2.floor(plus(0.5, turns, all(4)));
  const x = mul(sub(turns, mul(quarters, all(0.25))), all(2 * Math.PI));
  const s = mul(x, x);
  const sinTail = less(
    1.0 / 362880,
    s,
    less(1.0 / 39916800, s, less(1.0 / 6227020800, s, all(1.0 / 1307674368000))),
  );
  const cosTail = less(
    1.0 / 3628800,
    s,
    less(1.0 / 479001600, s, less(1.0 / 87178291200, s, all(1.0 / 20922789888000))),
  );
  const sin = sub(x, mul(mul(x, s), less(1.0 / 6, s, less(1.0 / 120, s, less(1.0 / 5040, s, sinTail)))));
  const cos = less(1, s, less(0.5, s, less(1.0 / 24, s, less(1.0 / 720, s, less(1.0 / 40320, s, cosTail)))));
  // The quadrant is in the two lowest bits. Moving one to the top of its lane makes a sign of it.
  const quadrant = add(sub(quarters, mul(f64x2.floor(mul(quarters, all(0.25))), all(4))), all(ROUNDER));
  const odd = i64x2.shl(quadrant, 63);
  const isOdd = i32x4.shr_s(v128.shuffle<i32>(odd, odd, 1, 1, 3, 3), 31);
  const sign = i64x2.shl(i64x2.shr_u(quadrant, 1), 63);
  setTwoRows(Pose.cos, row, add(v128.xor(choose(isOdd, f64x2.neg(sin), cos), sign), all(0)));
  setTwoRows(Pose.sin, row, add(v128.xor(choose(isOdd, cos, sin), sign), all(0)));
}

/** For x from −700 to 0. */
export function exp(x: v128): v128 {
  const twos = f64x2.floor(plus(0.5, x, all(Math.LOG2E)));
  const r = sub(sub(x, mul(twos, all(0.6931471803691238))), mul(twos, all(1.9082149292705877e-10)));
  const tail = plus(1.0 / 39916800, r, plus(1.0 / 479001600, r, all(1.0 / 6227020800)));
  const far = plus(1.0 / 362880, r, plus(1.0 / 3628800, r, tail));
  const middle = plus(1.0 / 120, r, plus(1.0 / 720, r, plus(1.0 / 5040, r, plus(1.0 / 40320, r, far))));
  const sum = plus(1, r, plus(1, r, plus(0.5, r, plus(1.0 / 6, r, plus(1.0 / 24, r, middle)))));
  // The power of two is written straight into a double's exponent.
  return mul(sum, i64x2.shl(add(twos, all(ROUNDER + 1023)), 52));
}
