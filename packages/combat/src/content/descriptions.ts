/**
 * The built-in descriptions, in the order of `described`. It is empty in the source, where each stands in its declaration.
 * scripts/build/descriptions.js moves them here, so that only a program that calls `contentSchema` ships them.
 */
export const DESCRIPTIONS: readonly string[] = [];
