import type { Combat, ContentFiles, Handle } from 'fusillade';

const SHIELD = '(hero shield)';

/** The content that trials need. */
export const withHeroShield = (files: ContentFiles): ContentFiles => ({
  ...files,
  [`${SHIELD}.json`]: JSON.stringify({
    modifiers: { [SHIELD]: { absorb: { hits: 1000, rechargePerSecond: 1e9 } } },
  }),
});

/**
 * Keeps a hero at full health, which its items can read, while hits still set off its triggers. The reading `shield`
 * leaves out a shield of hits. `outfit` puts on the build, which may hurt the hero at once.
 */
export function shieldHero(combat: Combat, hero: Handle, outfit: () => void): void {
  // The oldest shield is used first, so it makes way for each of the build's own.
  const renew = () => {
    combat.removeModifier(hero, SHIELD);
    combat.addModifier(hero, SHIELD);
  };
  renew();
  outfit();
  renew();
  combat.events.on('modifierStart', ({ target, modifier }) => {
    if (target === hero && modifier !== SHIELD && combat.content.modifiers[modifier].absorb) renew();
  });
  // Pure damage passes the shield. Setting the health is not a heal, so no item answers it.
  combat.events.on('damage', ({ target, amount }) => {
    const state = target === hero && amount > 0 ? combat.getActor(hero) : undefined;
    if (state?.alive) combat.updateActor(hero, { health: state.maxHealth });
  });
}
