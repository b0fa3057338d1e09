// JavaScript engines round their transcendental functions differently. These use only operations
// that IEEE 754 fixes, so they give the same bits everywhere, within a few units in the last place.

// Each constant is split in short parts, whose multiples are exact, and the rest.
const HALF_PI_HEAD = 1.5707963267341256;
const HALF_PI_MIDDLE = 6.077100506303966e-11;
const HALF_PI_REST = 2.0222662487959506e-21;
const LN2_HEAD = 0.6931471803691238;
const LN2_REST = 1.9082149292705877e-10;

/** Taylor series, for |radians| ≤ π/4. It is a record so that no number crosses a call, where V8 may box it. */
export class SmallAngle {
  radians = 0;
  sin = 0;
  cos = 1;

  resolve(): this {
    const x = this.radians;
    const s = x * x;
    const sinTail = 1 / 362880 - s * (1 / 39916800 - s * (1 / 6227020800 - s * (1 / 1307674368000)));
    const cosTail = 1 / 3628800 - s * (1 / 479001600 - s * (1 / 87178291200 - s * (1 / 20922789888000)));
    this.sin = x - x * s * (1 / 6 - s * (1 / 120 - s * (1 / 5040 - s * sinTail)));
    this.cos = 1 - s * (1 / 2 - s * (1 / 24 - s * (1 / 720 - s * (1 / 40320 - s * cosTail))));
    return this;
  }
}

function shiftedSine(radians: number, extraQuarters: number): number {
  const quarters = Math.round(radians / (Math.PI / 2));
  const rest = new SmallAngle();
  rest.radians = radians - quarters * HALF_PI_HEAD - quarters * HALF_PI_MIDDLE - quarters * HALF_PI_REST;
  const quadrant = (quarters + extraQuarters) & 3;
  const value = quadrant & 1 ? rest.resolve().cos : rest.resolve().sin;
  return quadrant & 2 ? -value : value;
}

/** Fully accurate for |radians| up to a million. */
export function sin(radians: number): number {
  return shiftedSine(radians, 0);
}

/** Fully accurate for |radians| up to a million. */
export function cos(radians: number): number {
  return shiftedSine(radians, 1);
}

/** x + x³·sign/3 + x⁵/5 + …: the arctangent with sign −1, and the area tangent with +1. For |x| ≤ 0.2. */
function oddSeries(x: number, sign: number): number {
  const s = sign * x * x;
  let sum = 0;
  for (let n = 25; n > 1; n -= 2) sum = s * (1 / n + sum);
  return x + x * sum;
}

/** For 0 ≤ ratio ≤ 1. Halving the angle twice brings it within the series' reach. */
function arctangent(ratio: number): number {
  const half = ratio / (1 + Math.sqrt(1 + ratio * ratio));
  return 4 * oddSeries(half / (1 + Math.sqrt(1 + half * half)), -1);
}

/** Radians from +x to (x, y), in −π to π. The origin gives 0. */
export function atan2(y: number, x: number): number {
  const run = Math.abs(x);
  const rise = Math.abs(y);
  if (rise === 0 && run === 0) return 0;
  const acute = rise <= run ? arctangent(rise / run) : Math.PI / 2 - arctangent(run / rise);
  const angle = x < 0 ? Math.PI - acute : acute;
  return y < 0 ? -angle : angle;
}

/** `base` to a whole power of 0 or more. */
export function power(base: number, exponent: number): number {
  let result = 1;
  for (let square = base, rest = exponent; rest > 0; rest >>= 1, square *= square) {
    if (rest & 1) result *= square;
  }
  return result;
}

const MOST_TWOS = 540;
const POWERS_OF_TWO = Float64Array.from({ length: 2 * MOST_TWOS + 1 }, (_, i) =>
  power(i < MOST_TWOS ? 0.5 : 2, Math.abs(i - MOST_TWOS)),
);

export function exp(x: number): number {
  if (x > 710) return Infinity;
  if (x < -746) return 0;
  const twos = Math.floor(x * Math.LOG2E + 0.5);
  const r = x - twos * LN2_HEAD - twos * LN2_REST;
  const far =
    1 / 362880 + r * (1 / 3628800 + r * (1 / 39916800 + r * (1 / 479001600 + r * (1 / 6227020800))));
  const middle = 1 / 120 + r * (1 / 720 + r * (1 / 5040 + r * (1 / 40320 + r * far)));
  const sum = 1 + r * (1 + r * (1 / 2 + r * (1 / 6 + r * (1 / 24 + r * middle))));
  // In two factors, since 2¹⁰²⁴ overflows where the result may not.
  const half = twos >> 1;
  return sum * POWERS_OF_TWO[MOST_TWOS + half] * POWERS_OF_TWO[MOST_TWOS + (twos | 0) - half];
}

export function log(x: number): number {
  if (x === 0) return -Infinity;
  if (!(x > 0)) return Number.NaN;
  if (x === Infinity) return x;
  let twos = 0;
  let rest = x;
  for (; rest > Math.SQRT2; rest /= 2) twos++;
  for (; rest < Math.SQRT1_2; rest *= 2) twos--;
  return twos * LN2_HEAD + (2 * oddSeries((rest - 1) / (rest + 1), 1) + twos * LN2_REST);
}

/** Rounds down, forgiving the float error in a count such as 0.1 × 30. */
export function wholePart(value: number): number {
  return Math.floor(value + 1e-9);
}

export function clamp(value: number, least: number, most: number): number {
  // biome-ignore lint/complexity/useMathMinMax: with a call in it, V8 may not inline it, and then boxes its numbers.
  return value < least ? least : value > most ? most : value;
}
