import { describe, expect, test } from 'vitest';
import { arena, RATES } from '../arena.ts';

const UP = { x: 0, y: -1 };
const near = (value) => expect.closeTo(value, 3);

function side(tickRate, fields = {}, path = {}, more = {}) {
  const stone = { path: { type: 'parabola', speed: 20, gravity: { y: 10 }, ...path }, ...fields };
  const lob = (options) => ({ effects: [{ type: 'fire', projectile: 'stone', ...options }] });
  const skills = { toss: lob({ arcing: true }), lob: lob({ lobber: true }) };
  return arena({ projectiles: { stone }, skills, ...more }, { tickRate });
}

describe.each(RATES)('at %i ticks a second', (rate) => {
  test.each([
    ['toss', 15, 1.0353],
    ['lob', 75, 3.8637],
  ])('a %s at 20 along x leaves %i° towards −y, and arrives after %f s', (skill, degrees, time) => {
    const { combat, hero, enemy, seen, run } = side(rate, { radius: 1e-4 });
    const [thrower, target] = [hero(), enemy(20)];
    const [line] = combat.previewCast(thrower, skill, { target });
    combat.cast(thrower, skill, { target });
    const { vx, vy } = combat.getProjectile(
      combat.components.Entity.handle[combat.liveProjectiles('stone')[0]],
    );
    run(4);
    expect((Math.atan2(-vy, vx) * 180) / Math.PI).toBeCloseTo(degrees, 9);
    expect(seen('hit')).toMatchObject([{ target, time: near(time), z: 0 }]);
    expect(line.end).toMatchObject({ x: seen('hit')[0].x, y: seen('hit')[0].y });
  });

  test('an arc meets a runner, through drag and a slanting gravity', () => {
    const { combat, hero, enemy, seen, run } = side(
      rate,
      { radius: 0.01 },
      { gravity: { x: -3, y: 8 }, drag: 0.3 },
    );
    const target = enemy(12, -4, { vx: 2, vy: 1 });
    combat.cast(hero(), 'toss', { target });
    run(3);
    expect(seen('hit')).toMatchObject([{ target }]);
  });

  test('drag gives the textbook curve', () => {
    const { combat, shoot, run } = side(rate, {}, { drag: 0.5 });
    const shot = shoot('stone');
    run(2);
    const glide = (1 - Math.exp(-1)) / 0.5;
    expect(combat.getProjectile(shot)).toMatchObject({
      x: near(20 * glide),
      y: near((10 * (2 - glide)) / 0.5),
    });
  });

  test('dropped from 20 above a floor, it bounces at 2 s, at speed 10, and comes to rest', () => {
    const { combat, shoot, seen, run } = side(
      rate,
      { bounce: { elasticity: 0.5, count: 999 }, sticks: true },
      { speed: 0 },
    );
    combat.addWall({ x1: -5, y1: 20, x2: 5, y2: 20 });
    shoot('stone');
    run(7);
    expect(seen('bounce').slice(0, 2)).toMatchObject([
      { time: near(2), speed: near(20) },
      { time: near(4), speed: near(10) },
    ]);
    // The hops add up to 2 + 2 + 1 + ½ + … seconds.
    expect(seen('stick')).toMatchObject([{ time: expect.closeTo(6, 2), y: near(20) }]);
    expect(seen('bounce').length).toBeLessThan(30);
  });

  test('a stuck one falls when its wall goes', () => {
    const { combat, shoot, run } = side(rate, { sticks: true });
    const wall = combat.addWall({ x1: 20, y1: -50, x2: 20, y2: 50 });
    const shot = shoot('stone');
    run(2);
    combat.removeWall(wall);
    run(1);
    expect(combat.getProjectile(shot)).toMatchObject({ x: near(20), y: near(5 + 5) });
  });

  test('it chains along an arc', () => {
    const { enemy, shoot, seen, run } = side(rate, { radius: 0.1, chains: 1 });
    const victims = [enemy(2), enemy(22)];
    shoot('stone');
    run(2);
    expect(seen('hit').map(({ target }) => target)).toEqual(victims);
  });

  test('homing turns it, and leaves gravity pointing down', () => {
    const modifiers = { seeking: { shots: { homing: { turnDegreesPerSecond: 180 } } } };
    const { combat, hero, enemy, shoot, run } = side(rate, {}, {}, { modifiers });
    const [owner, target] = [hero(), enemy(0, -500)];
    combat.addModifier(owner, 'seeking');
    const shot = shoot('stone', { owner });
    run(0.5);
    combat.removeActor(target);
    const before = combat.getProjectile(shot);
    run(1);
    expect(before.vy).toBeLessThan(-10);
    expect(combat.getProjectile(shot)).toMatchObject({ vx: near(before.vx), vy: near(before.vy + 10) });
  });

  const tiles = { data: [[7, 7, 7, 7]], tileSize: 2, x: -4, y: -15, oneWay: { 7: UP } };
  describe.each([
    ['wall', (combat) => combat.addWall({ x1: -4, y1: -15, x2: 4, y2: -15, oneWay: UP })],
    ['box', (combat) => combat.addBox({ x: 0, y: -14, width: 8, depth: 2, oneWay: UP })],
    ['tile', (combat) => combat.setTiles(tiles)],
  ])('a one-way %s', (_, build) => {
    test.each([0, 1])('passes a shot of radius %i going up, and ends it coming down', (radius) => {
      const { combat, shoot, seen, run } = side(rate, { radius });
      build(combat);
      shoot('stone', { direction: UP });
      run(4);
      const time = 2 + Math.sqrt((5 - radius) / 5);
      expect(seen('despawn')).toMatchObject([{ reason: 'wall', time: near(time), y: near(-15 - radius) }]);
    });

    test('lets what got only partly through fall back', () => {
      const { combat, shoot, seen, run } = side(rate, { radius: 1 });
      build(combat);
      shoot('stone', { x: -3, velocity: { x: 2, y: -Math.sqrt(20 * 15.5) } });
      run(4);
      expect(seen('despawn')).toEqual([]);
    });

    test.each([{ radius: 1 }, { box: { width: 2, depth: 2 } }])(
      'lets a solid %j up, and then bears it',
      (body) => {
        const { combat, hero, run } = side(rate);
        build(combat);
        const actor = hero({ x: -3, radius: undefined, ...body, solid: true, vy: -20 });
        run(1);
        combat.updateActor(actor, { vx: 3, vy: 20 });
        run(2);
        expect(combat.getActor(actor)).toMatchObject({ x: near(3), y: near(-16) });
      },
    );

    test.each([{ radius: 1 }, { box: { width: 2, depth: 2 } }])('stops a push of %j only one way', (body) => {
      const skills = { dash: { effects: [{ type: 'knockback', distance: 30, to: 'self' }] } };
      const { combat, enemy, run } = arena({ skills }, { tickRate: rate });
      build(combat);
      const actor = enemy(0, 0, body);
      const heights = [-1, 1, 1].map((y) => {
        combat.cast(actor, 'dash', { direction: { x: 0, y } });
        run(1);
        return combat.getActor(actor).y;
      });
      expect(heights).toEqual([near(-30), near(-16), near(-16)]);
    });
  });
});

test('a point that no arc reaches is refused, however far below one may be', () => {
  const { combat, hero } = side(60);
  expect(combat.cast(hero(), 'toss', { at: { x: 41, y: 0 } })).toEqual({ ok: false, reason: 'out_of_range' });
  expect(combat.cast(hero(), 'toss', { at: { x: 41, y: 900 } })).toEqual({ ok: true });
});

test('one-way walls and tiles read back, change and are saved', () => {
  const { combat } = side(60);
  combat.addWall({ x1: 0, y1: 0, x2: 1, y2: 0, oneWay: { x: 3, y: -4 } });
  combat.setTiles({ data: [[0, 1, 9]], tileSize: 1, oneWay: { 9: UP } });
  combat.setTile(0, 0, { oneWay: { x: 2, y: 0 } });
  const copy = side(60).combat;
  copy.restore(combat.snapshot());
  copy.setTiles(copy.getTiles());
  const { data, oneWay } = copy.getTiles();
  expect([oneWay[data[0]], data[1], oneWay[data[2]]]).toEqual([{ x: 1, y: 0 }, 1, UP]);
  expect(copy.walls()[0].oneWay).toEqual({ x: 0.6, y: -0.8 });
  expect(copy.hash()).toBe(combat.hash());
});

test('a direction that means nothing is refused', () => {
  const { combat } = side(60);
  const map = { data: [[2]], tileSize: 1 };
  expect(() => combat.addWall({ x1: 0, y1: 0, x2: 1, y2: 0, oneWay: { x: 0, y: 0 } })).toThrow(
    /oneWay must be a direction/,
  );
  expect(() => combat.setTiles({ ...map, oneWay: UP })).toThrow(/directions by tile number/);
  expect(() => combat.setTiles({ ...map, oneWay: { 2: { x: 1, y: 1 } } })).toThrow(/along x or along y/);
  expect([combat.walls(), combat.getTiles()]).toEqual([[], undefined]);
});

test('under drag, the bend that it is swept by decays as its acceleration does', () => {
  const { combat, shoot, run } = side(10, { lifetime: 9 }, { speed: 100, drag: 2 });
  const { entity } = combat.getProjectile(shoot('stone'));
  run(3.1);
  // Gravity plus the drag at the launch, as they are at the start of the last tick.
  expect(combat.components.Flight.bend[entity]).toBeCloseTo((10 + 2 * 100) * Math.exp(-2 * 3), 9);
});
