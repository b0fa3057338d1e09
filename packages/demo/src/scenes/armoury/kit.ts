import type { Content } from 'fusillade';
import * as v from 'valibot';
import { listed } from '../../game/meta.ts';
import { renamesIn } from '../../game/renames.ts';
import { whole } from '../../game/schemas.ts';
import type { Builds } from '../../shell/scene.ts';
import { refit } from './hero.ts';
import { type Armoury, MAX_LEVEL, type State } from './state.ts';

export const FIRST_WEAPONS = ['plasma_mortar', 'splitting_bolt', 'orbiting_blades', 'chain_lightning'];

const MOST_IN_A_LINK = 1000;
const names = v.pipe(v.array(v.string()), v.maxLength(MOST_IN_A_LINK));
const Build = v.object({ weapons: names, items: names, level: whole(1, MAX_LEVEL) });

export const builds: Builds<State, v.InferOutput<typeof Build>> = {
  schema: Build,
  read: ({ weapons, items, level }) => ({ weapons, items, level }),
  apply: refit,
};

/** Keeps what has been renamed, and drops what is no longer listed. */
export function followEdit(game: Armoury, before: Content): void {
  function follow(held: string[], section: 'skills' | 'modifiers', role: string): string[] {
    const now = listed(game.combat.content[section], role);
    const renames = renamesIn(section, before, game.combat.content);
    return held.map((name) => renames.get(name) ?? name).filter((name) => now.has(name));
  }
  const { state } = game;
  const weapons = [...new Set(follow(state.weapons, 'skills', 'weapon'))];
  const isDisarmed = weapons.length === 0 && state.weapons.length > 0;
  refit(game, {
    weapons: isDisarmed ? [...FIRST_WEAPONS] : weapons,
    items: follow(state.items, 'modifiers', 'item'),
  });
}
