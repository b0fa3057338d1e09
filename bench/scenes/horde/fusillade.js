import { createCombat, defineContent } from 'fusillade';
import { tally } from '../tally.js';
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
} from './arena.js';

export const STRAIGHT = { type: 'direction', speed: 450 };

const fireFromGround = (combat, kind, { x, y, velocity }) =>
  combat.spawn(kind, { x, y, velocity, team: 'player' });

/**
 * @param {number} shots
 * @param {object} [variant] How the fight differs from the plain one.
 * @param {object[]} [variant.paths] A kind of projectile is made for each, and they are fired in turn.
 * @param {number} [variant.area] Multiplies the arena's area and the number of targets.
 * @param {number} [variant.unit] Multiplies every length.
 * @param {number} [variant.reserve] For each kind.
 * @param {number} [variant.maxProjectiles]
 * @param {typeof fireFromGround} [variant.fire]
 */
export function start(shots, variant = {}) {
  const {
    paths = [STRAIGHT],
    area = 1,
    unit = 1,
    reserve = 0,
    maxProjectiles = shots,
    fire = fireFromGround,
  } = variant;
  const bullet = {
    radius: SHOT_RADIUS * unit,
    lifetime: LIFETIME,
    reserve,
    onHit: [{ type: 'damage', amount: 1 }],
  };
  const content = defineContent({
    projectiles: Object.fromEntries(paths.map((path, index) => [`bullet_${index}`, { ...bullet, path }])),
  });
  const kinds = Object.values(content.ProjectileID);
  const combat = createCombat({ content, tickRate: TICK_RATE, maxProjectiles });
  const { Position } = combat.components;
  const size = SIZE * Math.sqrt(area) * unit;
  const dealer = new Dealer(size, unit);
  const targets = Array.from({ length: TARGETS * area }, () => {
    const { x, y, velocity } = dealer.target();
    const radius = TARGET_RADIUS * unit;
    return combat.getActor(combat.addActor({ x, y, vx: velocity.x, vy: velocity.y, radius, team: 'enemy' }));
  });
  let turn = 0;

  function wrapTargets() {
    const { x, y } = Position;
    for (const { actor, entity } of targets) {
      if (isOutside(x[entity], size) || isOutside(y[entity], size))
        combat.updateActor(actor, { x: wrap(x[entity], size), y: wrap(y[entity], size) });
    }
  }

  function fill(quota) {
    for (let missing = quota - combat.projectileCount; missing > 0; missing--) {
      fire(combat, kinds[turn], dealer.shot());
      if (++turn === kinds.length) turn = 0;
    }
  }

  return {
    combat,
    fill,
    play() {
      wrapTargets();
      fill(dealer.quota(shots));
    },
    step: combat.step,
    watch() {
      const hits = tally(combat, 'hit');
      const spawns = tally(combat, 'spawn');
      return () => ({ hits: hits(), spawns: spawns() });
    },
  };
}
