/**
 * The built-in fields' descriptions, by key. It is empty in the source, where each stands in its declaration.
 * scripts/build/descriptions.js moves them here, so that only a program that calls `contentSchema` ships them.
 */
export const DESCRIPTIONS: Readonly<Record<string, string>> = {};
