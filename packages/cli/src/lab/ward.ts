import type { Combat, ContentFiles, Handle } from 'fusillade';

const WARD = '(ward)';

/** The content that trials need. */
export const withWard = (files: ContentFiles): ContentFiles => ({
  ...files,
  [`${WARD}.json`]: JSON.stringify({
    modifiers: { [WARD]: { absorb: { hits: 1000, rechargePerSecond: 1e9 } } },
  }),
});

/**
 * Keeps a hero at full health, which its items can read, while hits still set off its triggers. The reading `shield`
 * leaves out a shield of hits.
 */
export function ward(combat: Combat, hero: Handle): void {
  combat.addModifier(hero, WARD);
  // The oldest shield is used first, so it makes way for each of the build's own.
  combat.events.on('modifierStart', ({ target, modifier }) => {
    if (target !== hero || modifier === WARD || !combat.content.modifiers[modifier].absorb) return;
    combat.removeModifier(hero, WARD);
    combat.addModifier(hero, WARD);
  });
}
