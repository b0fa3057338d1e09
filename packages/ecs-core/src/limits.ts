/** Row 0 of every table is unused, so 0 is "no row", "no entity" and "no handle" alike. */
export const NONE = 0;

/** Seconds. A timer due this close to a moment is due at it. */
export const TIME_SLACK = 1e-9;

/** 2⁻⁴⁴, times the size of the coordinates: rounding that still counts as touching. */
export const TOUCH_SLACK = 1 / 0x100000000000;

/** Times the size of the coordinates: the rounding that a long run of moves may add up to. */
export const TIE_SLACK = 1e-11;

/** The largest coordinate, length or speed. Squares of it stay far from overflow. */
export const MAX_LENGTH = 1e12;

/** The largest amount of damage or health, and the largest product of multipliers. */
export const MAX_AMOUNT = 1e100;

/** Seconds. */
export const MAX_DURATION = 1e9;

/** Seconds. Anything that repeats does so at most this often, which bounds a tick's work. */
export const MIN_INTERVAL = 1e-4;

export const MAX_LEVEL = 1e6;

/** A handle is generation × MAX_ROWS + row, which is exact in a Float64. */
export const MAX_ROWS = 1 << 22;
