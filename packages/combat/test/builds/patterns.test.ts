import { describe, expect, test } from 'vitest';
import { arena, RATES } from '../arena.ts';
import { blast, bolt, column, damage, fire, round, skill, trigger } from './data.ts';

function gun(fields, { projectile, options } = {}) {
  const scene = arena(
    {
      projectiles: { bolt: bolt({ lifetime: 5, ...projectile }) },
      skills: { shoot: skill(fire('bolt', fields)), pop: skill(blast(1)) },
    },
    options,
  );
  const hero = scene.hero({ health: 1 });
  return { ...scene, hero, pull: (aim) => scene.combat.cast(hero, 'shoot', aim) };
}

/** The course of each bolt so far, in degrees. */
const courses = ({ combat, seen }) =>
  seen('spawn')
    .filter(({ name }) => name === 'bolt')
    .map(({ projectile }) => combat.getProjectile(projectile))
    .map(({ vx, vy }) => round((Math.atan2(vy, vx) * 180) / Math.PI));

describe('angles', () => {
  test.each([
    [[], 3, [-10, 0, 10]],
    [{ type: 'fan', spacingDegrees: 30 }, 2, [-15, 15]],
    [{ type: 'fan', arcDegrees: 90 }, 4, [-45, -15, 15, 45]],
    [{ type: 'fan', arcDegrees: 90 }, 1, [0]],
    [{ type: 'ring' }, 3, [0, 120, -120]],
    [{ type: 'ring', offsetDegrees: 45 }, 4, [45, 135, -135, -45]],
    [{ type: 'spiral', stepDegrees: 20, arms: 2, interval: 0.1 }, 5, [0, 180, 20, -160, 40]],
    [[{ type: 'burst', interval: 0.1, size: 2 }, { type: 'fan' }], 5, [-5, 5, -5, 5, 0]],
  ])('%j lays out %i shots', (pattern, count, degrees) => {
    const scene = gun({ pattern, count });
    scene.pull();
    scene.run(0.3);
    expect(courses(scene).map((angle) => (angle === -180 ? 180 : angle))).toEqual(degrees);
  });

  test('a spread is uniform within its cone, about the aim', () => {
    const scene = gun({ count: 2000, pattern: { type: 'spread', degrees: 40 } });
    scene.pull({ direction: { x: 0, y: 3 } });
    scene.combat.step();
    const quarters = [70, 80, 90, 100].map(
      (from) => courses(scene).filter((a) => a >= from && a < from + 10).length,
    );
    expect(quarters.reduce((sum, count) => sum + count)).toBe(2000);
    for (const count of quarters) expect(Math.abs(count - 500)).toBeLessThan(80);
  });

  const twirl = fire('bolt', { pattern: { type: 'spiral', stepDegrees: 25 } });
  const hurtThrice =
    (item) =>
    ({ combat }, hero) => {
      combat.addModifier(hero, item);
      for (let i = 0; i < 3; i++) combat.damage(hero, 1);
    };
  test.each([
    ['equipped', ({ combat }, hero) => combat.equip(hero, 'twirl')],
    ['on a timer in flight', ({ shoot }) => shoot('orb')],
    ['as a periodic effect', ({ combat }, hero) => combat.addModifier(hero, 'halo')],
    ['by a trigger', hurtThrice('spite')],
    ["as a trigger's own effect", hurtThrice('malice')],
  ])('a spiral carries on from cast to cast, %s', (_, start) => {
    const scene = arena({
      projectiles: { bolt: bolt(), orb: bolt({ onTimer: [{ skill: 'twirl', interval: 0.25 }] }) },
      skills: { twirl: { cooldown: 0.3, effects: [twirl] } },
      modifiers: {
        halo: { periodic: { interval: 0.25, effects: [twirl] } },
        spite: trigger('hurt', 'twirl'),
        malice: { triggers: [{ on: 'hurt', effects: [twirl] }] },
      },
    });
    start(scene, scene.hero());
    scene.run(0.8);
    expect(courses(scene)).toEqual([0, 25, 50]);
  });
});

describe('muzzles', () => {
  test('the offset turns with the aim', () => {
    const { combat, pull, seen } = gun({ muzzle: { forward: 10, side: 2, up: 3 } });
    pull({ direction: { x: 0, y: 1 } });
    combat.step();
    expect(seen('spawn')).toMatchObject([{ x: -2, y: 10, z: 3 }]);
  });

  test.each([{ muzzle: { forward: 20 } }, { pattern: { type: 'ring', radius: 20 } }])(
    '%j never reaches through a wall',
    (fields) => {
      const { combat, pull, enemy, run, seen } = gun(fields);
      combat.addWall({ x1: 10, y1: -9, x2: 10, y2: 9 });
      enemy(50);
      pull();
      run(1);
      expect(seen('despawn')).toMatchObject([{ reason: 'wall', hits: 0 }]);
    },
  );
});

describe('bursts and rain', () => {
  const burst = { count: 3, pattern: { type: 'burst', interval: 0.11 } };

  test.each(RATES)('a burst leaves on time, from where the caster then is, at %i Hz', (tickRate) => {
    const { combat, hero, pull, run, seen } = gun(burst, { options: { tickRate } });
    combat.updateActor(hero, { vy: 100 });
    pull();
    run(1);
    expect(column(seen('spawn'), 'time')).toEqual([0, 0.11, 0.22]);
    expect(column(seen('spawn'), 'y')).toEqual([0, 11, 22]);
  });

  test.each(['damage', 'removeActor'])('%s cancels the rest of a burst', (call) => {
    const { combat, hero, pull, run, seen } = gun(burst);
    pull();
    run(0.15);
    combat[call](hero, 1);
    run(1);
    expect(seen('spawn')).toHaveLength(2);
  });

  test.each([
    { type: 'direction', speed: 600 },
    { type: 'sine', speed: 600, amplitude: 0, frequency: 1 },
    { type: 'homing', speed: 600 },
    { type: 'arc_mortar' },
  ])('rain of $type shots lands evenly over its disc, and goes off with nobody near', (path) => {
    const { pull, run, seen } = gun(
      { count: 400, pattern: { type: 'rain', radius: 50, duration: 0.5 } },
      { projectile: { path, onDespawn: [{ skill: 'pop', when: ['landed'] }] } },
    );
    pull({ at: { x: 300, y: 0 } });
    run(2);
    const distances = seen('blast').map(({ x, y, z }) => Math.hypot(x - 300, y, z));
    expect(distances).toHaveLength(400);
    expect(Math.max(...distances)).toBeLessThanOrEqual(50);
    expect(Math.abs(distances.filter((distance) => distance < 25).length - 100)).toBeLessThan(35);
    expect(seen('spawn').at(-1).time).toBe(0.5);
  });
});

describe('volleys', () => {
  test.each([
    [false, 10],
    [true, 2],
  ])('with shareVictims %s, two volleys of five hit one enemy %i times', (shareVictims, hits) => {
    const { pull, enemy, run, seen } = gun({ count: 5, shareVictims });
    enemy(50, 0, { radius: 30 });
    pull();
    pull();
    run(1);
    expect(seen('hit')).toHaveLength(hits);
  });

  test.each([
    ['together', []],
    ['one after another', { type: 'burst', interval: 2.5 }],
  ])(
    'boomerangs that share victims, thrown %s, hit once on the way out and once on the way back',
    (_, pattern) => {
      const { pull, enemy, run, seen } = gun(
        { count: 3, shareVictims: true, pattern },
        { projectile: { path: { type: 'boomerang', speed: 200, range: 100 }, pierce: 255 } },
      );
      enemy(50, 0, { radius: 20 });
      pull();
      run(8);
      expect(seen('hit')).toHaveLength(2);
      expect(column(seen('despawn'), 'reason')).toEqual(Array(3).fill('collected'));
    },
  );

  test('one is removed as one, with its shots still to leave, and sets nothing off', () => {
    const { combat, pull, run, seen } = gun(
      { count: 4, pattern: { type: 'burst', interval: 0.1 } },
      { projectile: { onDespawn: [{ skill: 'pop' }] } },
    );
    pull();
    pull();
    run(0.15);
    expect(combat.despawnVolley(combat.getProjectile(seen('spawn')[0].projectile).volley)).toBe(4);
    run(1);
    expect(column(seen('despawn'), 'reason')).toEqual(['removed', 'removed']);
    expect([combat.projectileCount, seen('blast').length]).toEqual([4, 0]);
  });
});

describe('what a shot carries', () => {
  test('each pierce costs it a share of its damage', () => {
    const { pull, enemy, run, seen } = gun(
      {},
      { projectile: { pierce: 3, pierceFalloff: 0.25, onHit: [damage(16)] } },
    );
    for (const x of [10, 20, 30]) enemy(x);
    pull();
    run(1);
    expect(column(seen('damage'), 'amount')).toEqual([16, 12, 9]);
  });

  test('a skill is cast at each hit', () => {
    const { pull, enemy, run, seen } = gun(
      {},
      { projectile: { pierce: 2, onHit: [{ type: 'cast', skill: 'pop' }] } },
    );
    for (const x of [15, 33]) enemy(x, 0, { radius: 1 });
    pull();
    run(1);
    expect(column(seen('blast'), 'x')).toEqual([14, 32]);
  });

  test.each(RATES)('a timer casts from where the shot is, until it ends, at %i Hz', (tickRate) => {
    const { pull, enemy, run, seen } = gun(
      {},
      { projectile: { onTimer: [{ skill: 'pop', interval: 0.07 }] }, options: { tickRate } },
    );
    enemy(150);
    pull();
    run(1);
    expect(column(seen('blast'), 'x')).toEqual([42, 84, 126]);
  });

  test.each([
    [{ onDespawn: [{ skill: 'shoot', maxGenerations: 3 }] }, 2 + 4 + 8 + 16],
    [{ onTimer: [{ skill: 'shoot', interval: 0.06, maxGenerations: 2 }] }, 2 + 4 + 8],
  ])('%j ends after its generations', (fields, shots) => {
    const { pull, run, seen } = gun({ count: 2 }, { projectile: { lifetime: 0.1, ...fields } });
    pull();
    run(2);
    expect(seen('spawn')).toHaveLength(shots);
  });
});

test.each([
  ['a hit', { onHit: [fire('meteor', { pattern: { type: 'rain', radius: 1 } })] }],
  ['a despawn', { onHit: [], onDespawn: [{ skill: 'strike' }] }],
])("rain that %s calls down strikes the shot's victim", (_, fields) => {
  const { shoot, enemy, run, seen } = arena({
    projectiles: { flare: bolt(fields), meteor: bolt({ radius: 4, onHit: [damage(30)] }) },
    skills: { strike: skill(fire('meteor', { pattern: { type: 'rain', radius: 1 } })) },
  });
  const foe = enemy(100, 0, { radius: 12 });
  shoot('flare');
  run(2);
  expect(seen('damage')).toMatchObject([{ target: foe, amount: 30 }]);
});
