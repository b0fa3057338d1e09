import { seededRandom } from './random.js';
import { runTicks } from './run-ticks.js';
import { tally } from './tally.js';

const ENEMY = { radius: 10, team: 'enemy' };
const SPEED = 50;
const INNER_RADIUS = 40;
/** Ticks between one enemy's decisions. */
const THINK_INTERVAL = 20;

/** Rings a hero at the origin with enemies, which are replaced as they die, and runs `buildUp` ticks. */
export function besiege(combat, { enemies: count, health, outerRadius, buildUp, modifiers = [] }) {
  const { Position, Health } = combat.components;
  const random = seededRandom();
  const anyPost = () => Math.sqrt(INNER_RADIUS ** 2 + random() * (outerRadius ** 2 - INNER_RADIUS ** 2));

  function addEnemy(post) {
    const angle = 2 * Math.PI * random();
    const actor = combat.addActor({ x: post * Math.cos(angle), y: post * Math.sin(angle), health, ...ENEMY });
    for (const modifier of modifiers) combat.addModifier(actor, modifier);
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

  const enemies = Array.from({ length: count }, () => addEnemy(anyPost()));

  const fight = {
    combat,
    play() {
      for (let i = 0; i < count; i++) {
        if (Health.current[enemies[i].entity] > 0) continue;
        combat.removeActor(enemies[i].actor);
        // Those nearest the hero die first, so any other post would hollow out the crowd.
        enemies[i] = addEnemy(enemies[i].post);
      }
      for (let i = combat.tick % THINK_INTERVAL; i < count; i += THINK_INTERVAL) steer(enemies[i]);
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
  runTicks(fight, buildUp);
  return fight;
}
