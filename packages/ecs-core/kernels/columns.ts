// Reading and writing columns by row, for every package's WebAssembly kernels. The compiler inlines all of these.

export function int(column: usize, row: i32): i32 {
  return load<i32>(column + ((row as usize) << 2));
}

export function setInt(column: usize, row: i32, value: i32): void {
  store<i32>(column + ((row as usize) << 2), value);
}

/** From a set's `words`: the bits of the 32 rows among which a row is. */
export function wordOf(words: usize, row: i32): i32 {
  return int(words, row >> 5);
}

export function has(words: usize, row: i32): bool {
  return (wordOf(words, row) & (1 << row)) !== 0;
}

export function float(column: usize, row: i32): f64 {
  return load<f64>(column + ((row as usize) << 3));
}

export function setFloat(column: usize, row: i32, value: f64): void {
  store<f64>(column + ((row as usize) << 3), value);
}

/** A row and the next, as two lanes. A constant `ahead` is added to the row at no cost. */
export function twoRows(column: usize, row: i32, ahead: i32 = 0): v128 {
  return v128.load(column + ((row as usize) << 3) + 8 * ahead);
}

/** Four rows of a column of whole numbers. */
export function fourRows(column: usize, row: i32): v128 {
  return v128.load(column + ((row as usize) << 2));
}

export function setFourRows(column: usize, row: i32, values: v128, ahead: i32 = 0): void {
  v128.store(column + ((row as usize) << 2) + 4 * ahead, values);
}

export function setTwoRows(column: usize, row: i32, values: v128, ahead: i32 = 0): void {
  v128.store(column + ((row as usize) << 3) + 8 * ahead, values);
}

/** One row of two columns, such as an x and a y, as two lanes. */
export function twoColumns(first: usize, second: usize, row: i32): v128 {
  const offset = (row as usize) << 3;
  return v128.load64_lane(second + offset, v128.load64_zero(first + offset), 1);
}

/** Any two rows of a column, as two lanes. */
export function twoOf(column: usize, a: i32, b: i32): v128 {
  return v128.load64_lane(column + ((b as usize) << 3), v128.load64_zero(column + ((a as usize) << 3)), 1);
}

/** The same for a column of whole numbers, which become doubles. */
export function twoOfInts(column: usize, a: i32, b: i32): v128 {
  return f64x2.convert_low_i32x4_s(i32x4.replace_lane(i32x4.splat(int(column, a)), 1, int(column, b)));
}

export function setTwo(column: usize, a: i32, b: i32, values: v128): void {
  v128.store64_lane(column + ((a as usize) << 3), values, 0);
  v128.store64_lane(column + ((b as usize) << 3), values, 1);
}

/** A scalar in both lanes. */
export function both(scalar: usize): v128 {
  return v128.load64_splat(scalar);
}
