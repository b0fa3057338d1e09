// The rules. Whatever they do must follow from the combat and the inputs alone, since only those are rolled back.
import { createCombat, defineContent } from 'fusillade';

const SPEED = 120;

const content = defineContent({
  projectiles: { bolt: { path: { type: 'direction', speed: 500 }, radius: 4, lifetime: 1.5, damage: 5 } },
  skills: {
    shotgun: {
      cooldown: 0.4,
      target: { range: 600 },
      effects: [{ type: 'fire', projectile: 'bolt', count: 3, pattern: { type: 'spread', degrees: 15 } }],
    },
  },
});

export const IDLE = { move: 0, fire: false };

export function createGame() {
  const combat = createCombat({ content, seed: 'duel' });
  const players = ['left', 'right'].map((team, i) =>
    combat.addActor({ x: 240 * i, y: 0, radius: 16, team, health: 500 }),
  );

  /** Runs one tick, given an input for each player. */
  function play(inputs) {
    for (const [i, { move, fire }] of inputs.entries()) {
      combat.updateActor(players[i], { vy: SPEED * move });
      if (fire) combat.cast(players[i], 'shotgun');
    }
    combat.step();
  }

  return { combat, play };
}
