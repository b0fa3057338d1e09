// Fusillade's `horde`, in an arena that is littered with stuck and floating projectiles.
import { createCombat, defineContent } from 'fusillade';
import {
  Dealer,
  isOutside,
  LIFETIME,
  SHOT_RADIUS,
  SIZE,
  TARGET_RADIUS,
  TARGETS,
  TICK_RATE,
  wrap,
} from '../horde/arena.js';
import { STRAIGHT } from '../horde/fusillade.js';
import { seededRandom } from '../random.js';
import { tally } from '../tally.js';

const content = defineContent({
  projectiles: {
    bullet: {
      path: STRAIGHT,
      radius: SHOT_RADIUS,
      lifetime: LIFETIME,
      onHit: [{ type: 'damage', amount: 1 }],
    },
    litter: {
      path: { type: 'ballistic', speed: 0, gravity: 100 },
      hits: 'allies',
      lifetime: 3600,
      sticks: true,
      stuckSeconds: 3600,
      floats: true,
    },
  },
});

/** Half of the arena is a lake. */
function dropLitter(combat, count) {
  const random = seededRandom();
  const direction = { x: 1, y: 0 };
  combat.addLiquid({ x: SIZE / 4, y: SIZE / 2, width: SIZE / 2, depth: SIZE, surface: 5 });
  for (let i = 0; i < count; i++)
    combat.spawn('litter', { x: SIZE * random(), y: SIZE * random(), z: 1, direction, team: 'player' });
}

export function start(shots, resting) {
  const combat = createCombat({ content, tickRate: TICK_RATE, maxProjectiles: shots + resting });
  const dealer = new Dealer();
  const targets = Array.from({ length: TARGETS }, () => {
    const { x, y, velocity } = dealer.target();
    return combat.getActor(
      combat.addActor({ x, y, vx: velocity.x, vy: velocity.y, radius: TARGET_RADIUS, team: 'enemy' }),
    );
  });
  dropLitter(combat, resting);

  return {
    play() {
      const { Position } = combat.components;
      for (const { actor, entity } of targets) {
        const x = Position.x[entity];
        const y = Position.y[entity];
        if (isOutside(x) || isOutside(y)) combat.updateActor(actor, { x: wrap(x), y: wrap(y) });
      }
      for (let missing = dealer.quota(shots) + resting - combat.projectileCount; missing > 0; missing--) {
        const { x, y, velocity } = dealer.shot();
        combat.spawn(content.ProjectileID.bullet, { x, y, velocity, team: 'player' });
      }
    },
    step: combat.step,
    watch() {
      const hits = tally(combat, 'hit');
      return () => ({ hits: hits() });
    },
  };
}
