/** The links from a node: four along the axes, then four diagonals. */
export const DIRECTIONS = 8;
export const STEP_X = Int32Array.of(1, 0, -1, 0, 1, -1, -1, 1);
export const STEP_Y = Int32Array.of(0, 1, 0, -1, 1, 1, -1, -1);
export const opposite = (direction: number): number => direction ^ 2;

/** Nodes are kept in square chunks, so that only the ground that has been searched takes memory. */
export const CHUNK_SHIFT = 4;
export const CHUNK_SIDE = 1 << CHUNK_SHIFT;
export const CHUNK_NODES = CHUNK_SIDE * CHUNK_SIDE;

export const offsetInChunk = (column: number, row: number): number =>
  ((row & (CHUNK_SIDE - 1)) << CHUNK_SHIFT) | (column & (CHUNK_SIDE - 1));
