import { createCombat, defineContent } from 'fusillade';
import { besiege } from '../siege.js';
import { data, items, weapons } from './content.js';
import { moreItems, shield } from './items.js';

/** It covers four fifths of its ring. The build-up lasts until the first shots and zones have ended. */
const CROWD = { enemies: 2000, health: 2500, outerRadius: 500, buildUp: 420 };

export const startWithItems = () => start(moreItems, { shield });

/** Both take modifiers by name: more for the hero, and some for every enemy. */
export function start(forHero = {}, forEnemies = {}) {
  const content = defineContent({ ...data, modifiers: { ...data.modifiers, ...forHero, ...forEnemies } });
  const combat = createCombat({ content, seed: 1 });
  const hero = combat.addActor({ x: 0, y: 0, radius: 12, team: 'player', health: 100 });
  for (const item of Object.keys({ ...items, ...forHero })) combat.addModifier(hero, item);
  for (const weapon of Object.keys(weapons)) combat.equip(hero, weapon);
  return besiege(combat, { ...CROWD, modifiers: Object.keys(forEnemies) });
}
