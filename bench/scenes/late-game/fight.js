import { readFileSync } from 'node:fs';
import { createCombat, defineContent } from 'fusillade';
import { besiege } from '../siege.js';

// A frozen copy, so that rebalancing the arsenal does not move the figures.
const { content, items } = JSON.parse(readFileSync(new URL('./arsenal.json', import.meta.url), 'utf8'));

const WEAPONS = [
  'arrow',
  'venom_darts',
  'chakram',
  'splitting_bolt',
  'seeking_wisps',
  'chain_lightning',
  'shotgun',
  'rocket_pod',
  'plasma_mortar',
  'orbiting_blades',
];
const CROWD = { enemies: 1500, health: 2000, outerRadius: 500, buildUp: 60 };

/** The hero holds one of each item, but for those in `without`. */
export function start(without) {
  const combat = createCombat({ content: defineContent(content), seed: 1 });
  const hero = combat.addActor({ x: 0, y: 0, radius: 12, team: 'player', health: 100 });
  for (const item of items) if (!without.includes(item)) combat.addModifier(hero, item);
  for (const weapon of WEAPONS) combat.equip(hero, weapon, { level: 3 });
  return besiege(combat, CROWD);
}
