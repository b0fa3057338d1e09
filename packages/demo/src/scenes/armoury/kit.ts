import * as v from 'valibot';
import { listed } from '../../game/meta.ts';
import { renamesIn } from '../../game/renames.ts';
import { whole } from '../../game/schemas.ts';
import type { Builds } from '../../shell/scene.ts';
import { refit } from './hero.ts';
import { MAX_LEVEL, type State } from './state.ts';

export const FIRST_WEAPONS = ['plasma_mortar', 'splitting_bolt', 'orbiting_blades', 'chain_lightning'];

const MOST_IN_A_LINK = 1000;
const names = v.pipe(v.array(v.string()), v.maxLength(MOST_IN_A_LINK));
const Build = v.object({ weapons: names, items: names, level: whole(1, MAX_LEVEL) });

export const builds: Builds<State, v.InferOutput<typeof Build>> = {
  schema: Build,
  read: ({ weapons, items, level }) => ({ weapons, items, level }),

  apply(game, build) {
    const { skills, modifiers } = game.combat.content;
    const [allWeapons, allItems] = [listed(skills, 'weapon'), listed(modifiers, 'item')];
    const weapons = [...new Set(build.weapons)].filter((name) => allWeapons.has(name));
    const isDisarmed = weapons.length === 0 && build.weapons.length > 0;
    refit(game, {
      weapons: isDisarmed ? [...FIRST_WEAPONS] : weapons,
      items: build.items.filter((name) => allItems.has(name)),
      level: build.level,
    });
  },

  rename({ weapons, items, level }, before, now) {
    function follow(held: string[], section: 'skills' | 'modifiers'): string[] {
      const renames = renamesIn(section, before, now);
      return held.map((name) => renames.get(name) ?? name);
    }
    return { weapons: follow(weapons, 'skills'), items: follow(items, 'modifiers'), level };
  },
};
