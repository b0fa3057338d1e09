// The kernels import these too, so this module stays within what AssemblyScript can compile.

/** A usual body looks at no more of one run than this, so that a pile on one point costs little more than a crowd. */
export const MOST_LOOKS = 48;
/** How many times each pair is pushed apart in a tick. */
export const PASSES = 2;
/** It keeps two points from dividing by zero. */
export const TINY = 1e-150;
/** Of two bodies' sizes together: the overlap at which the one behind has stopped walking. */
export const GIVE = 0.1;
/** How much of its share of a push the nearer of two to its goal can pass to the other. It breaks a jam at a door. */
export const RIGHT_OF_WAY = 0.9;
/** How much nearer to its goal a body must be to have half of that, as a share of both bodies' sizes. */
export const TELLING_LEAD = 0.1;
