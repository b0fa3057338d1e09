// A damage group as bits, for columns. The SIMD kernels import this module, so it stays within what AssemblyScript can compile.

export const ENEMIES = 1;
export const ALLIES = 2;
export const EVERYONE = ENEMIES | ALLIES;
