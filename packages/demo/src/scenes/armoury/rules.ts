import type { Handle } from 'fusillade';
import { addRecent, noDamageSince } from '../../game/recent-damage.ts';
import type { Rules } from '../../shell/scene.ts';
import { content } from './content.ts';
import { castOfEnemies, tickEnemies } from './enemies.ts';
import { HOME, type Orders, renewHero, spawnHero, tickHero } from './hero.ts';
import { builds, FIRST_WEAPONS } from './kit.ts';
import { type Armoury, State } from './state.ts';
import { addWalls } from './yard.ts';

export const rules: Rules<State> = {
  content,
  state: State,

  start(combat) {
    const state: State = {
      hero: { actor: 0, seenAt: 0, place: HOME },
      isPlayerSteering: false,
      weapons: [...FIRST_WEAPONS],
      items: ['more_projectiles'],
      level: 1,
      aim: 'automatic',
      showsAim: true,
      hasHunters: true,
      enemies: castOfEnemies(),
      arrivals: 0,
      kills: 0,
      damage: noDamageSince(0),
    };
    addWalls(combat);
    spawnHero({ combat, state });
    return state;
  },

  listen({ combat, state }) {
    const isEnemy = (actor: Handle) => combat.getActor(actor)?.team === 'enemy';
    combat.events.on('damage', (event) => isEnemy(event.target) && addRecent(state.damage, event));
    combat.events.on('kill', ({ target }) => isEnemy(target) && state.kills++);
  },

  afterEdit(game, before) {
    builds.apply(game, builds.rename(builds.read(game.state), before, game.combat.content));
    renewHero(game, before);
  },
};

export function tick(game: Armoury, orders: Orders): void {
  tickHero(game, orders);
  tickEnemies(game);
}
