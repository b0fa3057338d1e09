// Fights in which each shot or beam is near very many bodies.
import { createCombat, defineContent } from 'fusillade';
import { Dealer } from '../horde/arena.js';
import { start } from '../horde/fusillade.js';
import { seededRandom } from '../random.js';
import { tally } from '../tally.js';

const PACKED_SIZE = 886;
const hurt = [{ type: 'damage', amount: 1 }];

export function packed() {
  const dealer = new Dealer(PACKED_SIZE, 1, { target: 50, slowest: 50, fastest: 60 });
  return start(5000, { size: PACKED_SIZE, dealer, targets: 2000, targetRadius: 10, bullet: { pierce: 30 } });
}

function timing(combat, event, play) {
  return {
    play,
    step: combat.step,
    watch() {
      const hits = tally(combat, event);
      return () => ({ hits: hits() });
    },
  };
}

/** Every shot meets every enemy in one tick, and each sample starts from the same snapshot. */
export function pileUp(shots, enemies) {
  const bullet = { path: { type: 'direction', speed: 600 }, radius: 2, onHit: hurt };
  const combat = createCombat({ content: defineContent({ projectiles: { bullet } }) });
  for (let i = 0; i < enemies; i++) combat.addActor({ x: 15, y: 0, radius: 10, team: 'enemy', health: 1 });
  for (let i = 0; i < shots; i++)
    combat.spawn('bullet', { x: 0, y: i / shots, direction: { x: 1, y: 0 }, team: 'player' });
  const ready = combat.snapshot();
  return timing(combat, 'hit', () => combat.restore(ready));
}

/** The bodies are heaped in the beam's way, in no order. */
export function beam() {
  const laser = { effects: [{ type: 'beam', length: 200, pierce: 255, effects: hurt }] };
  const combat = createCombat({ content: defineContent({ skills: { laser } }) });
  const random = seededRandom();
  const hero = combat.addActor({ x: 0, y: 0, radius: 10, team: 'player' });
  for (let i = 0; i < 5000; i++) combat.addActor({ x: 100 + 20 * random(), y: 0, radius: 20, team: 'enemy' });
  return timing(combat, 'damage', () => combat.cast(hero, 'laser', { direction: { x: 1, y: 0 } }));
}
