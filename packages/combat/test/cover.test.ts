import fc from 'fast-check';
import { defineEffect, field } from 'fusillade';
import { describe, expect, test } from 'vitest';
import { arena, EAST, RATES } from './arena.ts';

const sting = [{ type: 'damage', amount: 10 }];
const bolt = { path: { type: 'direction', speed: 600 }, onHit: sting };
const fire = (fields = {}) => ({ type: 'fire', projectile: 'bolt', ...fields });
const SCREEN = { x1: 30, y1: -20, x2: 30, y2: 20 };
const hurt = (world) => [...new Set(world.seen('damage').map(({ target }) => target))];

/** One enemy at 60 behind a wall, and one at 100 in the open. */
function standoff({ effects = [fire()], projectile = {}, target = {}, wall = {}, skills = {} }) {
  const world = arena({
    projectiles: { bolt: { ...bolt, ...projectile } },
    skills: { gun: { cooldown: 1, target: { range: 300, ...target }, effects }, ...skills },
  });
  world.combat.addWall({ ...SCREEN, ...wall });
  const hero = world.hero({ radius: 5 });
  const hidden = world.enemy(60, 0, { radius: 5, health: 100 });
  const open = world.enemy(0, 100, { radius: 5, health: 200 });
  return { ...world, hero, hidden, open };
}

const arc = { path: { type: 'ballistic', speed: 100, gravity: 20 } };

describe('targeting', () => {
  test.each([
    ['a shot', {}],
    ['a shot at the weakest', { target: { mode: 'weakest' } }],
    ['a shot from a muzzle beyond the wall', { effects: [fire({ muzzle: { forward: 50 } })] }],
    ['a shot too fat for the gap', { projectile: { radius: 4 }, wall: { y1: 3 } }],
    ['a homing shot', { projectile: { path: { type: 'homing', speed: 600 } } }],
    ['a thrown thing with no arc', { projectile: { path: { type: 'ballistic', speed: 600, gravity: 0 } } }],
    ['a beam', { effects: [{ type: 'beam', length: 300, effects: sting }] }],
    ['a swing', { effects: [{ type: 'melee_arc', radius: 300, degrees: 10, effects: sting }] }],
    ['lightning', { effects: [{ type: 'chain_lightning', range: 50, jumps: 0, effects: sting }] }],
    ['a nova', { effects: [{ type: 'aoe_finish', to: 'self', radius: 300, effects: sting }] }],
    ['a gun with a recoil', { effects: [fire(), { type: 'knockback', distance: -1, to: 'self' }] }],
    [
      'a cast of a gun',
      { effects: [{ type: 'cast', skill: 'inner' }], skills: { inner: { effects: [fire()] } } },
    ],
  ])('%s passes over the enemy in cover', (_, setup) => {
    const world = standoff(setup);
    world.combat.equip(world.hero, 'gun');
    world.run(0.5);
    expect(world.seen('cast')[0].target).toBe(world.open);
    expect(hurt(world)).toEqual([world.open]);
  });

  test.each([
    ['a shell', { projectile: { path: { type: 'arc_mortar' } } }],
    ['a lob', { projectile: arc, effects: [fire({ lobber: true })] }],
    ['an arc', { projectile: arc, effects: [fire({ arcing: true })] }],
    ['rain', { effects: [fire({ pattern: { type: 'rain', radius: 1 } })] }],
    ['a shot that passes walls', { projectile: { passesWalls: true } }],
    ['a shot that clears a tall wall', { projectile: { clearsTall: true }, wall: { tall: true } }],
    ["a shot at its team's wall", { wall: { team: 'player' } }],
    ['a shot above a low wall', { effects: [fire({ muzzle: { up: 6 } })], wall: { height: 5 } }],
    ['a thin shot through a gap', { projectile: { radius: 2 }, wall: { y1: 3 } }],
    ['a direct effect', { effects: sting }],
    ['a blast on the target', { effects: [{ type: 'aoe_finish', radius: 10, effects: sting }] }],
  ])('%s still picks the nearer enemy', (_, setup) => {
    const world = standoff(setup);
    world.combat.equip(world.hero, 'gun');
    world.run(0.1);
    expect(world.seen('cast')[0].target).toBe(world.hidden);
  });

  test('an equipped gun holds its fire until the wall goes', () => {
    const world = standoff({});
    world.combat.removeActor(world.open);
    world.combat.equip(world.hero, 'gun');
    world.run(0.5);
    expect(world.seen('cast')).toEqual([]);
    world.combat.removeWall(world.combat.walls()[0].wall);
    world.run(0.5);
    expect(hurt(world)).toEqual([world.hidden]);
  });

  test('a hill is cover from a level shot', () => {
    const world = standoff({ wall: { team: 'player' } });
    world.combat.setTerrain({ heights: [0, 0, 0, 50, 0, 0, 0], spacing: 10 });
    world.combat.equip(world.hero, 'gun');
    world.run(0.5);
    expect(hurt(world)).toEqual([world.open]);
  });

  test('the one enemy in the open is found beyond a crowd in cover', () => {
    const world = standoff({ wall: { y1: -500, y2: 500 } });
    for (let i = 0; i < 100; i++) world.enemy(35 + (i % 10) * 3, Math.floor(i / 10) * 3, { radius: 1 });
    world.combat.equip(world.hero, 'gun');
    world.run(0.5);
    expect(hurt(world)).toEqual([world.open]);
  });

  test('an enemy is picked exactly when a shot at it would hit', () => {
    const place = fc.integer({ min: -1000, max: 1000 }).map((n) => n / 10 + 0.013);
    const size = fc.integer({ min: 0, max: 12 });
    const wall = fc.record({ x1: place, y1: place, x2: place, y2: place, thickness: size });
    const body = fc.oneof(
      fc.record({ radius: size }),
      fc.record({ box: fc.record({ width: size, depth: size }) }),
    );
    fc.assert(
      fc.property(
        fc.array(wall, { minLength: 2, maxLength: 5 }),
        place,
        place,
        body,
        size,
        (walls, x, y, shape, radius) => {
          const world = arena({
            projectiles: { bolt: { ...bolt, radius: radius + 0.5 } },
            skills: { gun: { target: {}, effects: [fire()] } },
          });
          for (const each of walls) world.combat.addWall(each);
          const hero = world.hero();
          const target = world.enemy(x, y, shape);
          const [line] = world.combat.previewCast(hero, 'gun', { target });
          world.combat.equip(hero, 'gun');
          world.combat.step();
          expect(world.seen('cast').length).toBe(line.hits.length);
        },
      ),
      { seed: 12, numRuns: 200 },
    );
  });
});

describe('in flight', () => {
  const seeker = { path: { type: 'homing', speed: 200, turnDegreesPerSecond: 3600 } };

  test.each([
    [false, 'open'],
    [true, 'hidden'],
  ])('with passesWalls %s, a homing shot finds the %s enemy', (passesWalls, victim) => {
    const world = standoff({ projectile: { ...seeker, passesWalls } });
    world.shoot('bolt');
    world.run(1);
    expect(hurt(world)).toEqual([world[victim]]);
  });

  test('a homing shot gives up a target that takes cover, for one in the open', () => {
    const world = standoff({ projectile: seeker, wall: { team: 'player' } });
    world.shoot('bolt');
    world.combat.step();
    world.combat.addWall({ ...SCREEN, x1: 45, x2: 45 });
    world.run(1);
    expect(hurt(world)).toEqual([world.open]);
  });

  test('a chain skips the enemy in cover', () => {
    const world = standoff({ projectile: { chains: 1 } });
    const first = world.enemy(20, 0, { radius: 2 });
    world.shoot('bolt');
    world.run(1);
    expect(hurt(world)).toEqual([first, world.open]);
  });

  test.each([
    [false, 'open'],
    [true, 'hidden'],
  ])('with passesWalls %s, lightning jumps to the %s enemy', (passesWalls, victim) => {
    const world = standoff({
      effects: [{ type: 'chain_lightning', range: 200, jumps: 1, passesWalls, effects: sting }],
    });
    const first = world.enemy(20, 0, { radius: 2 });
    world.combat.cast(world.hero, 'gun');
    world.combat.step();
    expect(hurt(world)).toEqual([first, world[victim]]);
  });
});

describe('areas', () => {
  const AREAS = {
    aoe_finish: {},
    splash: {},
    ground_zone: { interval: 0.05, duration: 1 },
    aura: { interval: 0.05 },
    melee_arc: { degrees: 360 },
  };

  /** Whether an area at the origin hurts an enemy at (100, 0). */
  function reaches(build, body = { radius: 10 }, { type = 'aoe_finish', z = 0, ...fields } = {}) {
    const world = arena({
      skills: { area: { effects: [{ type, radius: 200, effects: sting, ...AREAS[type], ...fields }] } },
    });
    build(world.combat);
    world.enemy(100, 0, body);
    world.combat.cast(world.hero({ z }), 'area');
    world.run(0.1);
    return hurt(world).length > 0;
  }
  const wall = (fields) => (combat) => combat.addWall({ x1: 50, y1: -99, x2: 50, y2: 99, ...fields });
  const OBSTACLES = {
    wall: wall({ thickness: 32 }),
    box: (combat) => combat.addBox({ x: 50, y: 0, width: 32, depth: 64 }),
    tiles: (combat) => combat.setTiles({ x: 32, y: -32, tileSize: 32, data: [[1], [1]] }),
  };

  describe.each(Object.keys(AREAS))('%s', (type) => {
    test.each(Object.keys(OBSTACLES))('is stopped by %s, unless it passes walls', (name) => {
      expect(reaches(OBSTACLES[name], undefined, { type })).toBe(false);
      expect(reaches(OBSTACLES[name], undefined, { type, passesWalls: true })).toBe(true);
    });
  });

  test('heights and teams count as they do for shots', () => {
    expect(reaches(wall({ height: 10 }), undefined, { z: 9 })).toBe(false);
    expect(reaches(wall({ height: 10 }), undefined, { z: 11 })).toBe(true);
    expect(reaches(wall({ team: 'enemy' }))).toBe(false);
    expect(reaches(wall({ team: 'player' }))).toBe(true);
  });

  // At x = 50, the tangents to the circle are 50 × tan(asin 0.1) = 5.025 out, and the lines to the box's near corners 50 × 20 / 95 = 10.53.
  test.each([
    [{ radius: 10 }, 5.02, 5.03],
    [{ box: { width: 10, depth: 40 } }, 10.52, 10.53],
  ])('%j is covered only if its centre and both edges are', (body, short, long) => {
    expect(reaches(wall({ y1: -long, y2: long }), body)).toBe(false);
    expect(reaches(wall({ y1: -short, y2: long }), body)).toBe(true);
    expect(reaches(wall({ y1: -long, y2: short }), body)).toBe(true);
    expect(reaches((combat) => [wall({ y1: 1 })(combat), wall({ y2: -1 })(combat)], body)).toBe(true);
  });

  test('a body that leans on a wall is covered on the far side alone, and not if it pokes through', () => {
    const box = { box: { width: 10, depth: 10 } };
    expect(reaches(wall({ x1: 95, x2: 95 }), box)).toBe(false);
    expect(reaches(wall({ x1: 90, x2: 90 }))).toBe(false);
    expect(reaches(wall({ x1: 91, x2: 91 }))).toBe(true);
    expect(reaches(wall({ x1: 116, x2: 116, thickness: 32 }), { radius: 0 })).toBe(true);
  });

  test.each([0, 4])('a rocket of radius %d that bursts on a thin wall hurts its own side alone', (radius) => {
    const world = arena({
      projectiles: { rocket: { path: bolt.path, radius, onDespawn: [{ skill: 'burst' }] } },
      skills: { burst: { effects: [{ type: 'aoe_finish', radius: 60, effects: sting }] } },
    });
    wall({})(world.combat);
    const near = world.enemy(45, 30, { radius: 5 });
    world.enemy(55, 30, { radius: 5 });
    world.shoot('rocket');
    world.run(0.5);
    expect(hurt(world)).toEqual([near]);
  });

  test.each([
    [false, 'open'],
    [true, 'hidden open'],
  ])("a game's own area with passesWalls %s reaches: %s", (passesWalls, victims) => {
    const quake = defineEffect({
      type: 'quake',
      about: '',
      fields: { effects: field.effects('') },
      apply: (use, { effects }, context) => context.runInRadius(use, 200, effects, 'enemies', passesWalls),
    });
    const world = arena(
      { skills: { quake: { effects: [{ type: 'quake', effects: sting }] } } },
      { kinds: [quake] },
    );
    world.combat.addWall(SCREEN);
    const actors = { hidden: world.enemy(60), open: world.enemy(0, 100) };
    world.combat.cast(world.hero(), 'quake');
    world.combat.step();
    expect(hurt(world)).toEqual(victims.split(' ').map((name) => actors[name]));
  });
});

describe("a muzzle's stretch", () => {
  function pointBlank(effect, projectile = {}, tickRate = 60) {
    const world = arena(
      { projectiles: { bolt: { ...bolt, ...projectile } }, skills: { gun: { effects: [fire(effect)] } } },
      { tickRate },
    );
    const hero = world.hero({ radius: 12 });
    const shoot = () => {
      world.combat.cast(hero, 'gun', { direction: EAST });
      world.run(0.5);
      return world.seen('hit').map(({ target }) => target);
    };
    return { ...world, shoot };
  }
  const muzzle = { forward: 30 };

  test.each(RATES)('hits an enemy that touches the caster, at %d Hz', (tickRate) => {
    const world = pointBlank({ muzzle }, {}, tickRate);
    const enemy = world.enemy(16, 0, { radius: 4 });
    expect(world.shoot()).toEqual([enemy]);
    expect(world.seen('hit')[0].x).toBeCloseTo(12, 9);
  });

  test('pierces along it in order, and on beyond it', () => {
    const world = pointBlank({ muzzle }, { pierce: 3 });
    const [far, second, first] = [100, 24, 16].map((x) => world.enemy(x, 0, { radius: 2 }));
    expect(world.shoot()).toEqual([first, second, far]);
  });

  test('passes the caster, allies and the intangible', () => {
    const world = pointBlank({ muzzle });
    world.hero({ x: 16, radius: 4 });
    world.enemy(20, 0, { radius: 4, intangible: true });
    expect(world.shoot()).toEqual([]);
    expect(world.seen('spawn')[0].x).toBe(30);
  });

  test('does not reach a body behind a wall', () => {
    const world = pointBlank({ muzzle }, { radius: 3 });
    world.combat.addWall({ ...SCREEN, x1: 14, x2: 14 });
    world.enemy(19, 0, { radius: 4 });
    expect(world.shoot()).toEqual([]);
  });

  test("includes a ring's radius", () => {
    const world = pointBlank({ count: 4, pattern: { type: 'ring', radius: 30 } });
    const enemy = world.enemy(0, 16, { radius: 4 });
    expect(world.shoot()).toEqual([enemy]);
  });
});
