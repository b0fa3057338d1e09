import type { Combat, ContentFiles, Handle } from 'fusillade';

const WARD = '(ward)';
const MOST_STACKS = 1e6;

/** The content that trials need. */
export const withWard = (files: ContentFiles): ContentFiles => ({
  ...files,
  [`${WARD}.json`]: JSON.stringify({ modifiers: { [WARD]: { absorb: { hits: 1000 } } } }),
});

/**
 * Keeps a hero at full health, which its items can read, while hits still set off its triggers. The reading `shield`
 * leaves out a shield of hits. Call it after the build is on, so that the build's own shields are used first.
 */
export function ward(combat: Combat, hero: Handle): void {
  combat.addModifier(hero, WARD, { stacks: MOST_STACKS });
}
