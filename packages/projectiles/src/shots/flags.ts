// The bits of `Projectile.flags`. The kernels import this module, so it stays within what AssemblyScript can compile.

/** The damage group. */
export const GROUP_BITS = 3;
export const PASSES_WALLS = 4;
export const CLEARS_TALL = 8;
export const SHARES_VICTIMS = 16;
export const BREAKS = 32;
export const FLOATS = 64;
export const SUBMERGED = 128;
/** What its expiry counts as, in place of `expired`. */
export const EXPIRES_LANDED = 256;
export const EXPIRES_AT_WALL = 512;
export const SPARES_OWNER = 1024;
