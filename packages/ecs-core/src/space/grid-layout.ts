// A grid's items and entries are visited at random, so the numbers of each lie together, in one cache line.
// These offsets have a module with no imports because esbuild then writes them into the code as literals.

export const X = 0;
export const Y = 1;
export const HALF_WIDTH = 2;
export const HALF_DEPTH = 3;
export const RADIUS = 4;
export const ID = 5;
export const ITEM_SIZE = 6;

export const NEXT = 1;
export const ENTRY_SIZE = 2;
