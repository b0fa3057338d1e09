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
import { inBatches, oneByOne } from './firing.js';

export const STRAIGHT = { type: 'direction', speed: 450 };

/**
 * @param {number} shots
 * @param {object} [variant] How the fight differs from the plain one.
 * @param {object[]} [variant.paths] A kind of projectile is made for each, and they are fired in turn.
 * @param {object} [variant.bullet] More fields for each of those kinds.
 * @param {object} [variant.others] Projectiles that are not fired.
 * @param {number} [variant.idle] Shots that the scene adds itself, and that do not count towards `shots`.
 * @param {number} [variant.targets]
 * @param {number} [variant.targetRadius]
 * @param {Dealer} [variant.dealer]
 * @param {number} [variant.size] The arena's side.
 * @param {number} [variant.unit] Multiplies every length.
 * @param {boolean} [variant.usesSpawn] Fires with `spawn` instead of `spawnMany`.
 * @param {import('./firing.js').Launching} [variant.launching]
 * @param {object} [variant.options] For `createCombat`.
 */
export function start(shots, variant = {}) {
  const { paths = [STRAIGHT], idle = 0, unit = 1, size = SIZE * unit } = variant;
  const { targetRadius = TARGET_RADIUS * unit, dealer = new Dealer(size, unit) } = variant;
  const bullet = {
    radius: SHOT_RADIUS * unit,
    lifetime: LIFETIME,
    onHit: [{ type: 'damage', amount: 1 }],
    ...variant.bullet,
  };
  const bullets = paths.map((path, index) => [`bullet_${index}`, { ...bullet, path }]);
  const content = defineContent({ projectiles: { ...Object.fromEntries(bullets), ...variant.others } });
  const kinds = bullets.map(([name]) => content.ProjectileID[name]);
  const combat = createCombat({
    content,
    tickRate: TICK_RATE,
    maxProjectiles: shots + idle,
    ...variant.options,
  });
  const { Position } = combat.components;
  const targets = Array.from({ length: variant.targets ?? TARGETS }, () => {
    const { x, y, velocity } = dealer.target();
    const body = { x, y, vx: velocity.x, vy: velocity.y, radius: targetRadius, team: 'enemy' };
    return combat.getActor(combat.addActor(body));
  });
  // An earlier build may have no `spawnMany`.
  const firing = variant.usesSpawn || !combat.spawnMany ? oneByOne : inBatches;
  const fire = firing(combat, dealer, variant.launching);
  let turn = 0;

  function wrapTargets() {
    const { x, y } = Position;
    for (const { actor, entity } of targets) {
      if (isOutside(x[entity], size) || isOutside(y[entity], size))
        combat.updateActor(actor, { x: wrap(x[entity], size), y: wrap(y[entity], size) });
    }
  }

  function fill(quota) {
    let missing = quota + idle - combat.projectileCount;
    for (let kindsLeft = kinds.length; missing > 0; kindsLeft--) {
      const count = Math.ceil(missing / kindsLeft);
      fire(kinds[turn], count);
      missing -= count;
      turn = (turn + 1) % kinds.length;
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
