import { createCombat, defineContent } from 'fusillade';
import { tally } from '../tally.js';
import {
  Dealer,
  isOutside,
  LIFETIME,
  SHOT_RADIUS,
  TARGET_RADIUS,
  TARGETS,
  TICK_RATE,
  wrap,
} from './arena.js';

const content = defineContent({
  projectiles: {
    bullet: {
      path: { type: 'direction', speed: 450 },
      radius: SHOT_RADIUS,
      lifetime: LIFETIME,
      onHit: [{ type: 'damage', amount: 1 }],
    },
  },
});

export function start(shots) {
  const combat = createCombat({ content, tickRate: TICK_RATE, maxProjectiles: shots });
  const { Position } = combat.components;
  const dealer = new Dealer();
  const targets = Array.from({ length: TARGETS }, () => {
    const { x, y, velocity } = dealer.target();
    return combat.getActor(
      combat.addActor({ x, y, vx: velocity.x, vy: velocity.y, radius: TARGET_RADIUS, team: 'enemy' }),
    );
  });

  function wrapTargets() {
    const { x, y } = Position;
    for (const { actor, entity } of targets) {
      if (isOutside(x[entity]) || isOutside(y[entity]))
        combat.updateActor(actor, { x: wrap(x[entity]), y: wrap(y[entity]) });
    }
  }

  function refill() {
    for (let missing = dealer.quota(shots) - combat.projectileCount; missing > 0; missing--) {
      const { x, y, velocity } = dealer.shot();
      combat.spawn(content.ProjectileID.bullet, { x, y, velocity, team: 'player' });
    }
  }

  return {
    play() {
      wrapTargets();
      refill();
    },
    step: combat.step,
    watch() {
      const hits = tally(combat, 'hit');
      return () => ({ hits: hits() });
    },
  };
}
