import { describe, expect, test } from 'vitest';
import { RATES } from '../arena.ts';
import { about, damage, range } from './range.ts';

describe.each(RATES)('at %d Hz', (tickRate) => {
  test('a fast shot hits a small body at first contact', () => {
    const { shoot, enemy, run, seen } = range({ radius: 1 }, { speed: 6000, tickRate });
    const target = enemy(50, 0, { radius: 4 });
    const projectile = shoot('shot');
    run(1);
    expect(seen('hit')).toMatchObject([about({ projectile, target, x: 45, y: 0, time: 0.0075 })]);
  });

  test.each([
    [14, { reason: 'spent', x: 13, hits: 1 }],
    [16, { reason: 'spent', x: 15, hits: 1 }],
    [17, { reason: 'expired', x: 15, hits: 0, time: 0.025 }],
  ])('a shot that expires at x=15 flies no further, with a body at %d', (x, end) => {
    const { shoot, enemy, run, seen } = range({ lifetime: 0.025 }, { tickRate });
    enemy(x, 0, { radius: 1 });
    shoot('shot');
    run(1);
    expect(seen('despawn')).toMatchObject([about(end)]);
  });

  test.each([
    [1, { reason: 'spent', x: 28 }],
    [3, { reason: 'wall', x: 60 }],
  ])('contacts resolve in order of time, with pierce %d', (pierce, end) => {
    const { shoot, enemy, wallAt, run, seen, victims } = range({ pierce }, { speed: 6000, tickRate });
    enemy(80, 0, { radius: 2 });
    const nearer = enemy(30, 0, { radius: 2 });
    wallAt(60);
    shoot('shot');
    run(1);
    expect(victims()).toEqual([nearer]);
    expect(seen('despawn')).toMatchObject([about(end)]);
  });

  test('a body that crosses a still shot within a tick is hit', () => {
    const { shoot, enemy, run, seen } = range({}, { speed: 0, tickRate });
    enemy(0, -50, { radius: 2, vy: 12_000 });
    shoot('shot');
    run(1);
    expect(seen('hit')).toMatchObject([about({ time: 0.004 })]);
  });

  test('a body that has left the line by the time the shot arrives is missed', () => {
    const { shoot, enemy, run, victims } = range({}, { speed: 12_000, tickRate });
    enemy(60, 0, { radius: 2, vy: 1200 });
    shoot('shot');
    run(1);
    expect(victims()).toEqual([]);
  });

  test('the shot that arrives first gets the kill, whichever was fired first', () => {
    const { shoot, enemy, run, seen } = range({ onHit: damage(10) }, { tickRate });
    enemy(10, 0, { radius: 1, health: 10 });
    shoot('shot', { x: 6 });
    const projectile = shoot('shot', { x: 7 });
    run(0.1);
    expect(seen('hit')).toMatchObject([{ projectile }]);
  });

  test.each([
    ['a circle', { radius: 7 }],
    ['a box', { box: { width: 4, depth: 14 } }],
  ])('grazing %s counts as a hit', (_, shape) => {
    const { shoot, enemy, run, victims } = range({ radius: 3, pierce: 255 }, { tickRate });
    const grazed = enemy(101, 10, shape);
    enemy(101, -10.000001, shape);
    shoot('shot');
    run(1);
    expect(victims()).toEqual([grazed]);
  });

  test('an orbit of 100 turns a second hits its ring and not the middle', () => {
    const path = { type: 'circle', orbitRadius: 60, degreesPerSecond: 36_000 };
    const { shoot, enemy, run, victims } = range({ path, pierce: 255, lifetime: 0.2 }, { tickRate });
    enemy(0, 0, { radius: 59 });
    const onRing = enemy(0, -60, { radius: 0.5 });
    shoot('shot');
    run(0.2);
    expect(victims()).toEqual([onRing]);
  });
});

test('a shot that starts inside an enemy hits it at once, even heading away', () => {
  const { shoot, enemy, run, seen } = range();
  enemy(2, 0, { radius: 5 });
  shoot('shot', { direction: { x: -1, y: 0 } });
  run(1);
  expect(seen('hit')).toMatchObject([{ time: 0, x: 0 }]);
});

test('a round shot meets the corner of a box on its curve', () => {
  const { shoot, enemy, run, seen } = range({ radius: 5 });
  enemy(110, 13, { box: { width: 20, depth: 20 } });
  shoot('shot');
  run(1);
  expect(seen('hit')).toMatchObject([about({ x: 96 })]);
});

test('an actor that jumps across a shot is not swept', () => {
  const { combat, shoot, enemy, run, victims } = range({}, { speed: 0 });
  const jumper = enemy(0, -50, { radius: 5 });
  shoot('shot');
  run(0.1);
  combat.updateActor(jumper, { y: 50 });
  run(0.1);
  expect(victims()).toEqual([]);
});

describe('height', () => {
  test('a shot passes over a low body and hits a high one', () => {
    const { shoot, enemy, run, victims } = range({ radius: 4, pierce: 255 });
    enemy(100, 0, { radius: 16 });
    const high = enemy(200, 0, { radius: 16, z: 90 });
    shoot('shot', { z: 100 });
    run(1);
    expect(victims()).toEqual([high]);
  });

  test.each([
    [36, undefined, 1],
    [36.001, undefined, 0],
    [-4, undefined, 1],
    [-4.001, undefined, 0],
    [104, 100, 1],
    [9.001, 5, 0],
  ])('a shot of radius 4 at z=%d, and a body of radius 16 and height %s: %d hits', (z, height, hits) => {
    const { shoot, enemy, run, victims } = range({ radius: 4 });
    enemy(100, 0, { radius: 16, height });
    shoot('shot', { z });
    run(1);
    expect(victims()).toHaveLength(hits);
  });
});

describe('damage groups', () => {
  test.each([
    [undefined, ['enemy', 'beasts']],
    ['allies', ['player', 'pets']],
    ['all', ['player', 'enemy', 'pets', 'beasts']],
  ])('%s', (hits, expected) => {
    const { combat, hero, shoot, enemy, run, victims } = range(
      { hits, pierce: 255 },
      { allies: [['player', 'pets']] },
    );
    for (const [i, team] of ['player', 'enemy', 'pets', 'beasts'].entries())
      enemy(100 + 20 * i, 0, { radius: 5, team });
    shoot('shot', { owner: hero({ radius: 50 }) });
    run(1);
    expect(victims().map((victim) => combat.getActor(victim).team)).toEqual(expected);
  });

  test('a shot that hits all spares its owner as it leaves, but not as it comes back', () => {
    const { hero, shoot, wallAt, run, seen } = range({ hits: 'all', bounce: { elasticity: 1 } });
    const owner = hero({ radius: 30 });
    wallAt(90);
    shoot('shot', { owner });
    run(1);
    expect(seen('hit')).toMatchObject([about({ target: owner, x: 30, time: 0.25 })]);
  });
});

test('a shot passes an intangible actor, and keeps its pierce', () => {
  const { shoot, enemy, run, victims } = range();
  enemy(50, 0, { radius: 5, intangible: true });
  const solid = enemy(100, 0, { radius: 5 });
  shoot('shot');
  run(1);
  expect(victims()).toEqual([solid]);
});

test('an invulnerable actor takes the contact, but no damage, ailment or proc', () => {
  const content = {
    skills: { cheer: { effects: [] } },
    modifiers: { chill: { duration: 5 }, leech: { triggers: [{ on: 'hit', skill: 'cheer' }] } },
  };
  const onHit = [...damage(10), { type: 'apply', modifier: 'chill' }];
  const { combat, hero, shoot, enemy, run, order } = range({ onHit }, { content });
  const owner = hero();
  combat.addModifier(owner, 'leech');
  const target = enemy(50, 0, { radius: 5, health: 30, invulnerable: true });
  shoot('shot', { owner });
  run(1);
  expect(order().slice(-3)).toEqual(['spawn', 'hit', 'despawn']);
  expect(combat.getActor(target).health).toBe(30);
  expect(combat.getModifiers(target)).toEqual([]);
});

describe('scale', () => {
  test('actors 1e8 apart are each hit, by shots near them or from afar', () => {
    const { shoot, enemy, run, seen } = range({ radius: 1 });
    const places = [-1e8, 0, 1e8];
    const targets = places.map((y) => enemy(100, y, { radius: 4 }));
    for (const y of places) shoot('shot', { y });
    shoot('shot', { x: 100, y: 10, velocity: { x: 0, y: 2e8 } });
    run(1);
    expect(seen('hit')).toMatchObject([
      ...places.map((y, i) => about({ target: targets[i], x: 95, y }, 6)),
      about({ target: targets[2], x: 100, y: 1e8 - 5 }, 6),
    ]);
  });

  test('a boss of radius 50,000 and its small guards are both hit on their edges', () => {
    const { shoot, enemy, run, seen } = range({ pierce: 2 });
    const boss = enemy(50_300, 0, { radius: 50_000 });
    const guards = Array.from({ length: 300 }, (_, i) => enemy(100, 10 * i, { radius: 2 }));
    for (let i = 0; i < 300; i++) shoot('shot', { y: 10 * i });
    run(1);
    expect(seen('hit')).toMatchObject([
      ...guards.map((target) => about({ target, x: 98 })),
      ...guards.map((_, i) => about({ target: boss, x: 50_300 - Math.sqrt(50_000 ** 2 - (10 * i) ** 2) })),
    ]);
  });

  test('a rifle round, in metres, hits a coin and misses one a millimetre further aside', () => {
    const { shoot, enemy, run, seen } = range({ radius: 0.003, pierce: 2 }, { speed: 900 });
    enemy(50, 0.016, { radius: 0.012 });
    const target = enemy(100, 0, { radius: 0.012 });
    shoot('shot');
    run(1);
    expect(seen('hit')).toMatchObject([about({ target, x: 99.985 })]);
  });
});
