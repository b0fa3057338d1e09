// The SIMD kernels import these too, so this module stays within what AssemblyScript can compile.

/** A cell is 2³ pixels wide. */
export const CELL_SHIFT = 3;
/** A cell with more links than this holds a pile. A shot that may not be for those actors asks the index of its side instead. */
export const MOST_LINKS = 128;
/** A body that is more pixels wide than this, or than half of the map, is outsized. */
export const WIDEST_BODY = 256;
/** Of a body's coordinates and size: how much its disc is widened, to cover the rounding in an exact sweep. */
export const DISC_SLACK = 2e-12;
/** 1.5 × 2⁵². Adding it rounds a number to a whole one, which then stands in the low bits. */
export const ROUNDER = 6755399441055744.0;
/** A grain is a fixed-point step. Within a cell, lengths are whole numbers of grains, which wrap round at 2³². */
export const GRAINS_PER_PIXEL = 256;
/** Grains added to a body's radius, for the rounding of both its place and a shot's. */
export const GRAIN_SLACK = 4;
/** Pixels from the origin. Beyond this, rounding no longer counts grains one by one. */
export const FURTHEST_PIXEL = 1e12;
/** Added to a squared length, it keeps a shot that stands still from dividing by zero. */
export const TINY = 1e-30;
