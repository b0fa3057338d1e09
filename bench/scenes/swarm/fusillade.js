import { createCombat } from 'fusillade';
import { seededRandom } from '../random.js';
import { runTicks } from '../run-ticks.js';
import { tally } from '../tally.js';
import { content, items, weapons } from './content.js';

const ENEMIES = 2000;
const ENEMY = { radius: 10, health: 2500, team: 'enemy' };
const SPEED = 50;
/** The crowd stands shoulder to shoulder in a ring around the hero, and covers four fifths of it. */
const RING = { inner: 40, outer: 500 };
/** Ticks between one enemy's decisions. */
const THINK_INTERVAL = 20;
/** Ticks until the first shots and zones have ended. */
const BUILD_UP = 420;

export function start() {
  const combat = createCombat({ content, seed: 1 });
  const { Position, Health } = combat.components;
  const random = seededRandom();

  const hero = combat.addActor({ x: 0, y: 0, radius: 12, team: 'player', health: 100 });
  for (const item of Object.keys(items)) combat.addModifier(hero, item);
  for (const weapon of Object.keys(weapons)) combat.equip(hero, weapon);

  const anyPost = () => Math.sqrt(RING.inner ** 2 + random() * (RING.outer ** 2 - RING.inner ** 2));

  function addEnemy(post) {
    const angle = 2 * Math.PI * random();
    const actor = combat.addActor({ x: post * Math.cos(angle), y: post * Math.sin(angle), ...ENEMY });
    return { actor, entity: combat.getActor(actor).entity, post };
  }

  /** Each circles the hero at its own distance, which keeps the crowd as dense as it began. */
  function steer({ actor, entity, post }) {
    const x = Position.x[entity];
    const y = Position.y[entity];
    const distance = Math.sqrt(x * x + y * y);
    const outwards = distance < post ? 0.6 : -0.6;
    const scale = SPEED / distance;
    combat.updateActor(actor, { vx: (outwards * x - 0.8 * y) * scale, vy: (outwards * y + 0.8 * x) * scale });
  }

  const enemies = Array.from({ length: ENEMIES }, () => addEnemy(anyPost()));

  const fight = {
    combat,
    play() {
      for (let i = 0; i < ENEMIES; i++) {
        if (Health.current[enemies[i].entity] > 0) continue;
        combat.removeActor(enemies[i].actor);
        // Those nearest the hero die first, so any other post would hollow out the crowd.
        enemies[i] = addEnemy(enemies[i].post);
      }
      for (let i = combat.tick % THINK_INTERVAL; i < ENEMIES; i += THINK_INTERVAL) steer(enemies[i]);
    },
    step: combat.step,
    watch() {
      const [hits, damage, kills] = ['hit', 'damage', 'kill'].map((event) => tally(combat, event));
      return () => ({
        hits: hits(),
        'damage events': damage(),
        kills: kills(),
        shots: combat.projectileCount,
        zones: combat.zones().length,
      });
    },
  };
  runTicks(fight, BUILD_UP);
  return fight;
}
