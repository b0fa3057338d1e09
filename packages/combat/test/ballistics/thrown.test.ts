import { describe, expect, test } from 'vitest';
import { arena, RATES } from '../arena.ts';
import { ballistic, near } from './tools.ts';

const LEVEL = ballistic({ gravity: 0 });
const yard = (fields, options) =>
  arena(
    { projectiles: { thing: { path: ballistic(), ...fields } }, modifiers: { burning: { duration: 3 } } },
    options,
  );
const wallAt = (x) => ({ x1: x, y1: -9, x2: x, y2: 9 });
const SPLASH = { type: 'splash', radius: 3, effects: [{ type: 'damage', amount: 4 }] };

describe('a hit', () => {
  test.each([
    [60, 6],
    [61, 7],
    [1, 1],
  ])('at speed %i, 2 per 20 deals %i', (speed, amount) => {
    for (const fields of [{ onHit: [{ type: 'damage', amount: 2, perSpeed: 20 }] }, { damage: 2 }]) {
      const { shoot, enemy, run, seen } = yard({ path: LEVEL, ...fields });
      enemy(0.9, 1.2, { radius: 1 });
      shoot('thing', { velocity: { x: 0.6 * speed, y: 0.8 * speed } });
      run(1);
      expect(seen('damage')).toEqual([near({ amount })]);
      expect(seen('displace').map(({ kind }) => kind)).toEqual('damage' in fields ? ['knockback'] : []);
    }
  });

  test('runs its effects in order', () => {
    const { shoot, enemy, run, order, seen } = yard({
      path: LEVEL,
      onHit: [
        { type: 'request_spawn', kind: 'chick', count: 2 },
        { type: 'knockback', distance: 1 },
        { type: 'apply', modifier: 'burning' },
        { type: 'damage', amount: 1 },
      ],
    });
    enemy(5, 0, { radius: 1 });
    shoot('thing');
    run(1);
    expect(order()).toEqual([
      'spawn',
      'hit',
      'spawnRequest',
      'displace',
      'modifierStart',
      'damage',
      'despawn',
    ]);
    expect(seen('spawnRequest')).toEqual([near({ kind: 'chick', count: 2, team: 'player', x: 4 })]);
  });

  test('uses the box against bodies, and the centre against walls', () => {
    const { combat, shoot, enemy, run, seen } = yard({ path: LEVEL, size: 2, pierce: 9 });
    const corner = enemy(5, 0.99, { z: 3.99 });
    enemy(7, 1.01, { z: 3 });
    enemy(8, 0, { z: 4.01 });
    combat.addWall(wallAt(12));
    shoot('thing', { z: 3 });
    run(1);
    expect([...seen('hit'), ...seen('despawn')]).toEqual([
      near({ target: corner, x: 4 }),
      near({ reason: 'wall', x: 12 }),
    ]);
  });

  test('on an invulnerable body sends back, weakly, a thing that does not break', () => {
    const { combat, shoot, enemy, run, seen } = yard({ path: LEVEL, damage: 2 });
    enemy(5, 0, { radius: 1, invulnerable: true });
    const shot = shoot('thing');
    run(1);
    expect([seen('damage'), seen('hit').length]).toEqual([[], 1]);
    expect(combat.getProjectile(shot)).toEqual(near({ vx: -2, x: 2.4 }));
  });

  test.each([{ breaks: true }, { onHit: [SPLASH] }, { onHit: [{ type: 'teleport' }] }])(
    'ends a thing with %j, whatever pierce it has',
    (fields) => {
      for (const invulnerable of [false, true]) {
        const { combat, shoot, enemy, run, seen } = yard({ path: LEVEL, pierce: 5, ...fields });
        enemy(5, 0, { radius: 1, invulnerable });
        shoot('thing');
        run(1);
        expect(seen('despawn')).toEqual([near({ reason: 'spent', x: 4 })]);
        expect(combat.content.inspect('thing').breaks).toBe(true);
      }
    },
  );
});

describe.each([
  ['the ground', 20, () => {}],
  ['a wall', 10, (combat) => combat.addWall(wallAt(10))],
  ['a body', 10, (combat) => combat.addActor({ x: 11, y: 0, radius: 1, height: 9, team: 'enemy' })],
])('on %s', (surface, x, build) => {
  test('a splash goes off once', () => {
    const { combat, shoot, run, seen } = yard({ onHit: [SPLASH] });
    build(combat);
    shoot('thing', { z: 5 });
    run(2);
    expect(seen('blast')).toEqual([near({ x, radius: 3 })]);
  });

  test('a teleport moves the thrower, and not into a wall', () => {
    const { combat, hero, shoot, run } = yard({ onHit: [{ type: 'teleport' }] });
    build(combat);
    const owner = hero({ radius: 0.5 });
    shoot('thing', { z: 5, owner });
    run(2);
    expect(combat.getActor(owner)).toEqual(near({ x: surface === 'a wall' ? x - 0.5 : x, z: 0 }));
  });
});

describe('a thing that sticks', () => {
  test.each(RATES)('stays, harmless, for its own time and not its lifetime, at %i Hz', (tickRate) => {
    const { combat, shoot, enemy, run, seen } = yard(
      { sticks: true, stuckSeconds: 3, lifetime: 1.5, damage: 2, item: 'arrow' },
      { tickRate },
    );
    const shot = shoot('thing', { z: 5 });
    run(2);
    enemy(20, 0, { radius: 2 });
    expect(combat.getProjectile(shot)).toEqual(near({ state: 'stuck', x: 20, z: 0, vx: 0, vz: 0 }));
    run(3);
    expect(seen('stick')).toEqual([near({ time: 1, item: 'arrow', normal: near({ z: 1 }) })]);
    expect([seen('hit'), seen('despawn')]).toEqual([[], [near({ reason: 'expired', time: 4 })]]);
  });

  test('for no time ends where it stuck', () => {
    const { shoot, run, seen } = yard({ sticks: true, stuckSeconds: 0 });
    shoot('thing', { z: 5 });
    run(2);
    expect(seen('despawn')).toEqual([near({ reason: 'expired', time: 1, x: 20 })]);
  });

  test.each([
    ['arrow', 1],
    [undefined, 0],
  ])('with item %s is picked up %i times by two collectors', (item, count) => {
    const { hero, shoot, run, seen } = yard({ sticks: true, item });
    hero({ x: 20, y: 3.1, radius: 1, pickupRadius: 2 });
    hero({ x: 20 });
    shoot('thing', { z: 5 });
    run(2);
    const collector = hero({ x: 20, y: 2.9, radius: 1, pickupRadius: 2 });
    hero({ x: 20, y: -2.9, radius: 1, pickupRadius: 2 });
    run(1);
    expect(seen('pickup')).toEqual(Array(count).fill(near({ collector, item })));
    expect(seen('despawn')).toEqual(Array(count).fill(near({ reason: 'collected' })));
  });

  const TILES = { data: [[0, 1]], tileSize: 10, y: -5 };
  const CLIFF = { heights: [0, 9], spacing: 1e-3, x: 10 };
  test.each([
    ['wall', (combat) => combat.addWall(wallAt(10)), (combat, wall) => combat.removeWall(wall)],
    [
      'box',
      (combat) => combat.addBox({ x: 12, y: 0, width: 4, depth: 4 }),
      (combat, box) => combat.removeWall(box),
    ],
    ['tile', (combat) => combat.setTiles(TILES), (combat) => combat.setTile(1, 0, false)],
    ['tile map', (combat) => combat.setTiles(TILES), (combat) => combat.setTiles(null)],
    ['terrain', (combat) => combat.setTerrain(CLIFF), (combat) => combat.setTerrain(null)],
  ])('falls when its %s goes, and not when something else does', (_, build, demolish) => {
    const { combat, shoot, run, seen } = yard({ sticks: true });
    const support = build(combat);
    const shot = shoot('thing', { z: 6.25 });
    run(1);
    combat.removeWall(combat.addWall(wallAt(10.01)));
    expect(combat.getProjectile(shot).state).toBe('stuck');
    demolish(combat, support);
    run(2);
    expect(seen('stick')).toEqual([near({ x: 10, z: 5 }, 2), near({ x: 10, z: 0, time: 2 }, 2)]);
  });
});

describe('a thing that floats', () => {
  const POND = { x: 0, y: 0, width: 400, depth: 400, surface: 4 };
  const cork = (waterDrag) => yard({ path: ballistic({ waterDrag }), floats: true, lifetime: 20 });

  test.each([
    [0, 9],
    [3, 9],
    [50, 9],
    [3, 1],
    [3, 0],
    [3, 4],
  ])('with water drag %i, thrown from z = %i, rests on the surface', (waterDrag, z) => {
    const { combat, shoot, run } = cork(waterDrag);
    combat.addLiquid(POND);
    const shot = shoot('thing', { z });
    run(8);
    expect(combat.getProjectile(shot)).toEqual(near({ state: 'floating', z: 4, vx: 0, vz: 0 }));
  });

  test('falls when the liquid is drained', () => {
    const { combat, shoot, run, seen } = cork(3);
    const pond = combat.addLiquid(POND);
    shoot('thing', { z: 5 });
    run(5);
    combat.removeLiquid(pond);
    run(1);
    expect(seen('despawn')).toEqual([near({ reason: 'landed', time: 5 + Math.sqrt(0.8) })]);
  });

  test('rises to the new surface when the liquid is raised', () => {
    const { combat, shoot, run } = cork(3);
    combat.addLiquid(POND);
    const shot = shoot('thing', { z: 5 });
    run(5);
    combat.addLiquid({ ...POND, surface: 6 });
    run(5);
    expect(combat.getProjectile(shot)).toEqual(near({ state: 'floating', z: 6 }));
  });
});

test("events lead to a definition's sounds, item, damage and effects", () => {
  const sounds = { hit: 'thud', stick: 'twang' };
  const onHit = [
    { type: 'damage', amount: 2 },
    { type: 'knockback', distance: 1 },
    { type: 'damage', amount: 3 },
  ];
  const { combat, shoot, run, seen } = yard({ sticks: true, item: 'arrow', sounds, onHit });
  shoot('thing', { z: 5 });
  run(2);
  const facts = combat.content.inspect(seen('stick')[0].name);
  expect(facts).toMatchObject({ breaks: false, totalDamage: 5, item: 'arrow', sounds });
  expect([facts.firstEffect('damage'), facts.firstEffect('splash')]).toEqual([onHit[0], undefined]);
});

describe('a ballistic shot keeps the other rules:', () => {
  test('it chains along a solved arc', () => {
    const { shoot, enemy, run, seen } = yard({ chains: 1, chainRange: 50 });
    const victims = [enemy(5, 0, { radius: 1, height: 9 }), enemy(5, 25, { radius: 0.1 })];
    shoot('thing', { z: 5 });
    run(3);
    expect(seen('hit').map(({ target }) => target)).toEqual(victims);
  });

  test('its forks fall as it would have', () => {
    const { shoot, enemy, run, seen } = yard({ forks: 1 });
    enemy(11, 0, { radius: 1, height: 9 });
    shoot('thing', { z: 5 });
    run(2);
    const landed = (side) => near({ reason: 'landed', time: 1, x: 15, y: side * 5 * Math.sqrt(3) }, 4);
    expect(seen('despawn').slice(1)).toEqual([landed(-1), landed(1)]);
  });

  test('it passes walls if it may, and never the ground', () => {
    const { combat, shoot, run, seen } = yard({ passesWalls: true });
    combat.addWall(wallAt(5));
    combat.setTiles({ data: [[0, 1]], tileSize: 8, y: -4 });
    shoot('thing', { z: 5 });
    run(2);
    expect(seen('despawn')).toEqual([near({ reason: 'landed', x: 20 })]);
  });
});

test('a stuck shot that falls gets back what was left of its lifetime', () => {
  const { combat, shoot, run, seen } = yard({ sticks: true, lifetime: 1 });
  const wall = combat.addWall(wallAt(5));
  shoot('thing', { z: 100 });
  run(2);
  combat.removeWall(wall);
  run(2);
  expect(seen('despawn')).toEqual([near({ reason: 'expired', time: 2.75 }, 4)]);
});
