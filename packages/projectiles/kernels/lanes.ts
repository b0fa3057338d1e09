// Arithmetic on two doubles at once, under short names so that formulas can be read.

export function all(value: f64): v128 {
  return f64x2.splat(value);
}

export function add(a: v128, b: v128): v128 {
  return f64x2.add(a, b);
}

export function sub(a: v128, b: v128): v128 {
  return f64x2.sub(a, b);
}

export function mul(a: v128, b: v128): v128 {
  return f64x2.mul(a, b);
}

export function div(a: v128, b: v128): v128 {
  return f64x2.div(a, b);
}

/** `a` in the lanes where `test` holds, and `b` in the rest. */
export function choose(test: v128, a: v128, b: v128): v128 {
  return v128.bitselect(a, b, test);
}

/** One step of Horner's rule, for a series whose signs alternate. */
export function less(term: f64, x: v128, rest: v128): v128 {
  return sub(all(term), mul(x, rest));
}

/** The same for one whose terms are all added. */
export function plus(term: f64, x: v128, rest: v128): v128 {
  return add(all(term), mul(x, rest));
}
