import { createGunner, launchVelocity } from 'fusillade';
import { expect, test } from 'vitest';
import { arena } from '../arena.ts';
import { ballistic, dice, flown, near, ORIGIN, raised, seeds } from './tools.ts';

const GUN = { gravity: 300, maxSpeed: 750 };
const TURRET_WIDTH = 24;

/** Rolling hills between two turrets. */
function duel(seed, drag, maxSpeed = GUN.maxSpeed) {
  const { between, pick } = dice(seed);
  const waves = [170, 70, 31].map((scale) => ({
    scale,
    size: between(0.1, 0.55) * scale,
    phase: between(0, 7),
  }));
  const heights = Array.from({ length: 251 }, (_, i) =>
    waves.reduce((sum, { scale, size, phase }) => sum + size * Math.sin((4 * i) / scale + phase), 200),
  );
  const { combat } = arena(
    { projectiles: { shell: { path: ballistic({ gravity: GUN.gravity, drag }) } } },
    { tickRate: 10 },
  );
  combat.setTerrain({ heights, spacing: 4 });
  const ends = [between(50, 300), between(700, 950)];
  const [from, target] = pick(ends, ends.toReversed()).map((x, i) => ({
    x,
    y: 0,
    z: combat.groundHeight(x) + (i === 0 ? 12 : 0),
  }));
  return { combat, from, target, drag, maxSpeed };
}

/** Tries each whole angle, with the speed that halving finds, along the textbook curve. */
function hasShot({ combat, from, target, drag, maxSpeed }) {
  const forces = { gravity: GUN.gravity, drag };
  const run = Math.abs(target.x - from.x);
  const pointAt = (speed, degrees, along) => {
    const velocity = raised(speed, degrees, target.x > from.x ? 0 : 180);
    const glide = along / Math.abs(velocity.x);
    return flown(from, velocity, forces, drag === 0 ? glide : -Math.log1p(-drag * glide) / drag);
  };
  for (let degrees = 85; degrees >= 10; degrees--) {
    let [slow, fast] = [0, maxSpeed];
    if (!(pointAt(fast, degrees, run).z >= target.z)) continue;
    for (let i = 0; i < 30; i++) {
      if (pointAt((slow + fast) / 2, degrees, run).z >= target.z) fast = (slow + fast) / 2;
      else slow = (slow + fast) / 2;
    }
    const way = Array.from({ length: 100 }, (_, i) => pointAt(fast, degrees, (run * i) / 100));
    if (way.every(({ x, z }) => z > combat.groundHeight(x))) return true;
  }
  return false;
}

/** How far each of 8 shots lands from the target, and how each was set. */
function shell({ combat, from, target, maxSpeed }, options) {
  const gunner = createGunner({ ...GUN, maxSpeed, ...options });
  return Array.from({ length: 8 }, () => {
    const shot = gunner.aim(from, target);
    const { end } = combat.previewSpawn('shell', { ...from, team: 'player', velocity: shot.velocity });
    gunner.observe(from, target, end);
    return { ...shot, miss: Math.abs(end.x - target.x) };
  });
}
const isOnTarget = ({ miss }) => miss <= TURRET_WIDTH;

test.each([
  [0, 550],
  [0.15, 600],
  [1, 1200],
])(
  'with drag %f and top speed %i it starts wide, and is on target within 8 shots on 190 of 200 maps',
  (drag, maxSpeed) => {
    const maps = [];
    for (let seed = 1; maps.length < seeds(200).length; seed++)
      maps.push(...[duel(seed, drag, maxSpeed)].filter(hasShot));
    const duels = maps.map((map) => shell(map));
    const share = (holds) => duels.filter(holds).length / duels.length;
    expect(share((shots) => shots.some(isOnTarget))).toBeGreaterThanOrEqual(0.95);
    expect(share(([first]) => first.miss > 2 * TURRET_WIDTH)).toBeGreaterThanOrEqual(0.95);
    expect(share(([first]) => first.angleDegrees === 45)).toBe(1);
  },
);

test('a harder gunner needs fewer shots, and one of difficulty 0 never learns', () => {
  const maps = seeds(15).map((seed) => duel(seed, 0));
  const [never, easy, hard] = [0, 0.3, 1].map(
    (difficulty) => maps.flatMap((map) => shell(map, { difficulty })).filter(isOnTarget).length,
  );
  expect([never, easy > never, hard > easy]).toEqual([0, true, true]);
});

test('it keeps within its angle limits and a power of 1 to 100', () => {
  const limits = { minDegrees: 50, maxDegrees: 60 };
  const shots = [100, 750, 1e6].flatMap((maxSpeed) =>
    seeds(5).flatMap((seed) => shell(duel(seed, 0), { ...limits, maxSpeed })),
  );
  expect(
    shots.filter(
      ({ angleDegrees, power }) => !(angleDegrees >= 50 && angleDegrees <= 60 && power >= 1 && power <= 100),
    ),
  ).toEqual([]);
});

test('its memory carries over through JSON', () => {
  const target = { x: 600, y: 0, z: 0 };
  const gunner = createGunner(GUN);
  gunner.observe(ORIGIN, target, { x: 350, y: 0, z: 20 });
  const heir = createGunner({ ...GUN, memory: JSON.parse(JSON.stringify(gunner.memory)) });
  expect(heir.aim(ORIGIN, target)).toEqual(gunner.aim(ORIGIN, target));
  expect(heir.aim(ORIGIN, target)).not.toEqual(createGunner(GUN).aim(ORIGIN, target));
});

test.each([ORIGIN, { x: 0, y: 0, z: 50 }, { x: 0, y: 0, z: -50 }, { x: 1e9, y: 0, z: 0 }])(
  'it stays finite for a target at %j',
  (target) => {
    const gunner = createGunner(GUN);
    for (const landing of [ORIGIN, target, { x: -5, y: 0, z: 9 }, { x: 1e6, y: 0, z: 0 }]) {
      gunner.observe(ORIGIN, target, landing);
      expect(Object.values(gunner.aim(ORIGIN, target).velocity).every(Number.isFinite)).toBe(true);
    }
  },
);

test('angle and power become a velocity', () => {
  const gun = { power: 50, maxSpeed: 20 };
  expect(launchVelocity({ ...gun, angleDegrees: 30 })).toEqual(near({ x: 5 * Math.sqrt(3), y: 0, z: 5 }));
  expect(launchVelocity({ ...gun, angleDegrees: 120, direction: { x: 0, y: 3 } })).toEqual(
    near({ x: 0, y: -5, z: 5 * Math.sqrt(3) }),
  );
});
