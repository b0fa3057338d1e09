/** Lengths a second. A faster ballistic launch is refused. */
export const TOP_SPEED = 1e6;
export const MOST_DRAG = 50;
export const MOST_GRAVITY = 1e9;
/** Seconds: the most that a ballistic shot may fly, and any shot may stay stuck. */
export const LONGEST_STAY = 3600;
