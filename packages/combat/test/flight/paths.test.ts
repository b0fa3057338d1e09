import { definePath } from 'fusillade';
import { describe, expect, test } from 'vitest';
import { RATES } from '../arena.ts';
import { about, range } from './range.ts';

const { sin, cos, PI } = Math;
const HASTE = { modifiers: { haste: { stats: [{ stat: 'projectileSpeed', multiply: 2 }] } } };

describe.each(RATES)('at %d Hz', (tickRate) => {
  test.each([
    [{ type: 'direction', speed: 70 }, (t) => [70 * t, 0]],
    [{ type: 'direction', speed: 70, acceleration: 40 }, (t) => [70 * t + 20 * t * t, 0]],
    [
      { type: 'direction', speed: 0, acceleration: 100, maxSpeed: 31 },
      (t) => [t < 0.31 ? 50 * t * t : 31 * (t - 0.155), 0],
    ],
    [
      { type: 'direction', speed: 31, acceleration: -100 },
      (t) => [t < 0.31 ? 31 * t - 50 * t * t : 4.805, 0],
    ],
    [{ type: 'sine', speed: 70, amplitude: 9, frequency: 1.3 }, (t) => [70 * t, 9 * sin(2.6 * PI * t)]],
    [{ type: 'circle', orbitRadius: 40, degreesPerSecond: 180 }, (t) => [40 * cos(PI * t), 40 * sin(PI * t)]],
    [
      { type: 'circle', orbitRadius: 5, degreesPerSecond: -360, expansion: 20 },
      (t) => [(5 + 20 * t) * cos(2 * PI * t), -(5 + 20 * t) * sin(2 * PI * t)],
    ],
  ])('%j is a function of age', (path, offsetAt) => {
    const { combat, shoot, run } = range({ path }, { tickRate });
    run(0.5);
    const shot = shoot('shot', { x: 10, y: 20, z: 30, direction: { x: 3, y: 4 } });
    for (let tick = 0; tick <= tickRate; tick++, combat.step()) {
      const [forward, side] = offsetAt(tick / tickRate);
      const [x, y] = [10 + 0.6 * forward - 0.8 * side, 20 + 0.8 * forward + 0.6 * side];
      expect(combat.getProjectile(shot)).toMatchObject(about({ x, y, z: 30 }));
    }
  });

  test.each([
    [{ speed: 600, range: 100 }, 100, 1 / 6],
    [{ speed: 0, acceleration: 200, range: 100 }, 100, 1],
    [{ speed: 0, acceleration: 200, maxSpeed: 100, range: 100 }, 100, 1.25],
    [{ speed: 100, acceleration: -50, range: 75 }, 75, 1],
    [{ speed: 100, acceleration: -100, range: 75 }, 50, 3],
    [{ speed: 10, range: 100 }, 30, 3],
    [{ speed: 10, range: 0 }, 0, 0],
  ])('%j with a lifetime of 3 expires at x=%d', (path, x, time) => {
    const { shoot, run, seen } = range({ path: { type: 'direction', ...path }, lifetime: 3 }, { tickRate });
    shoot('shot');
    run(3);
    expect(seen('despawn')).toMatchObject([about({ reason: 'expired', x, time })]);
  });

  test('an orb tracks its owner through walks and jumps, and stays put once the owner is gone', () => {
    const path = { type: 'circle', orbitRadius: 60, degreesPerSecond: 180, followOwner: true };
    const { combat, hero, shoot, run } = range({ path }, { tickRate });
    const owner = hero({ vx: 100 });
    const orb = shoot('shot', { owner });
    run(0.5);
    expect(combat.getProjectile(orb)).toMatchObject(about({ x: 50, y: 60 }));
    combat.updateActor(owner, { y: 1000 });
    run(0.5);
    expect(combat.getProjectile(orb)).toMatchObject(about({ x: 40, y: 1000 }));
    combat.removeActor(owner);
    hero({ x: -500, vx: 30 });
    run(0.5);
    expect(combat.getProjectile(orb)).toMatchObject(about({ x: 100, y: 940 }));
  });

  test('an orb is swept along with a walking owner, but not across its jump', () => {
    const path = { type: 'circle', orbitRadius: 60, degreesPerSecond: 0, followOwner: true };
    const { combat, hero, shoot, enemy, run, seen } = range({ path, pierce: 255 }, { tickRate });
    const owner = hero({ vy: 6000 });
    const target = enemy(60, 61, { radius: 1 });
    enemy(60, 4000, { radius: 1 });
    shoot('shot', { owner });
    run(0.5);
    combat.updateActor(owner, { y: 5000 });
    run(0.5);
    expect(seen('hit')).toMatchObject([about({ target, time: 0.01 })]);
  });

  test('an orb without followOwner stays at its spawn point', () => {
    const { combat, hero, shoot, run } = range(
      { path: { type: 'circle', orbitRadius: 60, degreesPerSecond: 180 } },
      { tickRate },
    );
    const orb = shoot('shot', { owner: hero({ vx: 100 }) });
    run(0.5);
    expect(combat.getProjectile(orb)).toMatchObject(about({ x: 0, y: 60 }));
  });
});

test.each([
  [
    { type: 'direction', speed: 100 },
    { x: 100, y: 0 },
  ],
  [
    { type: 'sine', speed: 100, amplitude: 7, frequency: 0.5 },
    { x: 100, y: 7 },
  ],
  [
    { type: 'circle', orbitRadius: 60, degreesPerSecond: 90, expansion: 10 },
    { x: 0, y: 70 },
  ],
  [
    { type: 'homing', speed: 100 },
    { x: 100, y: 0 },
  ],
  [
    { type: 'arc_mortar', arcTime: 1 },
    { x: 200, y: 0 },
  ],
])('doubling projectileSpeed puts %j at %j after 0.5 s', (path, place) => {
  const { combat, hero, shoot, run } = range({ path }, { content: HASTE });
  const owner = hero();
  combat.addModifier(owner, 'haste');
  const shot = shoot('shot', { owner, at: { x: 400, y: 0 } });
  run(0.5);
  expect(combat.getProjectile(shot)).toMatchObject(about(place));
});

test.each(['plain', 'simd'])('a sine shot that is sent downwards lands, on the %s kernels', (kernels) => {
  const path = { type: 'sine', speed: 50, amplitude: 2, frequency: 1 };
  const { combat, run, seen } = range({ path }, { kernels });
  combat.spawn('shot', { x: 0, y: 0, z: 10, velocity: { x: 30, y: 0, z: -40 }, team: 'player' });
  run(0.5);
  expect(seen('despawn')).toMatchObject([{ reason: 'landed', ...about({ time: 0.25, x: 7.5, z: 0 }, 3) }]);
});

test('a path whose plan changes more than the aim gives each shot of a volley its own launch', () => {
  const swelling = definePath({
    type: 'swelling',
    about: 'Each shot is as wide as it is fast.',
    fields: {},
    plan(launch) {
      launch.radius += launch.speed;
      return true;
    },
    start() {},
    locate() {},
  });
  const { combat } = range({ path: { type: 'swelling' }, radius: 1 }, { kinds: [swelling] });
  const zeros = [0, 0, 0];
  combat.spawnMany('shot', { count: 3, x: zeros, y: zeros, vx: [1, 2, 3], vy: zeros, team: 'player' });
  const { radius } = combat.components.Projectile;
  expect(Array.from(combat.liveProjectiles('shot'), (shot) => radius[shot])).toEqual([2, 3, 4]);
});
