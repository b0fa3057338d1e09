// The ways of moving that have a SIMD twin. The kernels import this module, so it stays within what AssemblyScript can compile.

export const TWIN_STRAIGHT = 0;
export const TWIN_SINE = 1;
export const TWIN_CIRCLE = 2;
export const TWIN_ARC_MORTAR = 3;
export const TWIN_BALLISTIC = 4;
export const TWIN_BOOMERANG = 5;
