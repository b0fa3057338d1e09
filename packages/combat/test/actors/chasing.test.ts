import { describe, expect, it } from 'vitest';
import { addBat, addHero, addWalls, apart, expectAt, fightOf, run, tilesOf } from './tools.ts';

const arrives = (combat, bat, hero, seconds, reach = 20) =>
  run(combat, seconds, () => apart(combat, bat, hero) < reach + 0.01);

describe('a chaser', () => {
  it('goes to the nearest enemy, and stops at contact', () => {
    const combat = fightOf();
    addHero(combat, { x: -300 });
    addHero(combat, { x: 120, y: 160 });
    const bat = addBat(combat, 0, 0);
    run(combat, 1);
    expectAt(combat, bat, 60, 80);
    run(combat, 2);
    expectAt(combat, bat, 108, 144);
  });

  it.each([20, 60, 144])(
    'gets out of a U of walls within 1.25 times the shortest way, at %i ticks a second',
    (tickRate) => {
      const combat = fightOf({}, { tickRate });
      addWalls(combat, [
        [-150, -100],
        [50, -100],
        [50, 100],
        [-150, 100],
      ]);
      const hero = addHero(combat, { x: 150 });
      const bat = addBat(combat, 0, 0);
      // A point's way round the corners, which no body can better.
      const shortest = (Math.hypot(150, 100) + 200 + Math.hypot(100, 100) - 20) / 100;
      const t = arrives(combat, bat, hero, 20);
      expect(t).toBeLessThan(1.25 * shortest);
    },
  );

  it.each([
    ['a small circle', { radius: 10 }],
    ['a box as large as a tile', { radius: undefined, box: { width: 32, depth: 32 } }],
  ])('gets out of a U of tiles as %s', (_, shape) => {
    const combat = fightOf();
    combat.setTiles({ tileSize: 32, data: tilesOf('######', '.....#', '.....#', '.....#', '######') });
    const hero = addHero(combat, { x: 300, y: 80 });
    const bat = addBat(combat, 130, 80, shape);
    const way = Math.hypot(130, 48) + 32 + 192 + Math.hypot(108, 80) - 20;
    // A body's centre keeps its distance from the corners, which lengthens the way by about three half turns.
    const shortest = (way + (shape.box ? 80 : 30)) / 100;
    const t = arrives(combat, bat, hero, 20, 33);
    expect(t).toBeLessThan(1.25 * shortest);
  });

  it.each([20, 60, 144])('gets round the bends of a corridor just as wide as it is, at %i Hz', (tickRate) => {
    for (const speed of [50, 85, 150]) {
      const combat = fightOf({}, { tickRate });
      combat.setTiles({ tileSize: 32, data: tilesOf('#######', '#.....#', '#####.#', '#.....#', '#######') });
      const hero = addHero(combat, { x: 48, y: 112 });
      const ogre = addBat(combat, 48, 48, { radius: 16, speed });
      // The corridor's middle line is 128 + 64 + 128 long.
      expect(arrives(combat, ogre, hero, 20, 26)).toBeLessThan((1.25 * 320) / speed);
    }
  });

  it.each([30, 60, 144])('files with others through a door just as wide as it is, at %i Hz', (tickRate) => {
    const combat = fightOf({}, { tickRate });
    const [side, room] = ['#'.repeat(20), '#......#...........#'];
    const rows = [side, room, room, room, '#..................#', room, room, room, side];
    combat.setTiles({ tileSize: 32, data: tilesOf(...rows) });
    addHero(combat, { x: 560, y: 144 });
    const ogres = [48, 80, 208, 240].map((y) => addBat(combat, 112, y, { radius: 16 }));
    run(combat, 15);
    for (const ogre of ogres) expect(combat.getActor(ogre).x).toBeGreaterThan(400);
  });

  it.each([
    ['on a crate', 32, 20],
    ['on a broad platform', 128, 20],
    ['above one', 128, 30],
    ['inside a pillar', 32, 0],
  ])('goes round a wall to the foot of a prey that is %s', (_, side, z) => {
    const combat = fightOf();
    combat.addBox({ x: 0, y: 0, width: side, depth: side, height: 20 });
    combat.addWall({ x1: 150, y1: -100, x2: 150, y2: 300 });
    addHero(combat, { z, solid: false });
    const bat = addBat(combat, 250, 0);
    run(combat, 15);
    const { x, y } = combat.getActor(bat);
    expect(Math.max(Math.abs(x), Math.abs(y))).toBeLessThan(side / 2 + 15);
  });

  describe('with two enemies, the way to each of which leads nearer to the other,', () => {
    function start() {
      const combat = fightOf();
      const [side, hall] = ['#'.repeat(31), `#${'.'.repeat(29)}#`];
      const [upper, lane, lower] = [
        `#..${'#'.repeat(28)}`,
        `#..#${'.'.repeat(26)}#`,
        `##.${'#'.repeat(25)}.##`,
      ];
      const rows = [side, hall, hall, hall, upper, lane, lane, lower, ...Array(6).fill(hall), side];
      combat.setTiles({ tileSize: 32, data: tilesOf(...rows) });
      const heroes = [addHero(combat, { x: 272, y: 208 }), addHero(combat, { x: 656, y: 112 })];
      return { combat, heroes, bat: addBat(combat, 336, 304) };
    }

    it('reaches one', () => {
      const { combat, heroes, bat } = start();
      // The longer way is 41 tiles, or 13 seconds.
      run(combat, 20);
      expect(Math.min(...heroes.map((hero) => apart(combat, bat, hero)))).toBeCloseTo(20);
    });

    it('leaves one that joins its team', () => {
      const { combat, heroes, bat } = start();
      run(combat, 20);
      const [caught, other] = heroes.toSorted((a, b) => apart(combat, bat, a) - apart(combat, bat, b));
      combat.updateActor(caught, { team: 'enemy', solid: false });
      run(combat, 30);
      expect(apart(combat, bat, other)).toBeCloseTo(20);
    });
  });

  it('goes round a slit that is just too narrow, once its prey has left the far side of it', () => {
    const combat = fightOf();
    for (const side of [-1, 1]) combat.addWall({ x1: 0, y1: 9.8 * side, x2: 0, y2: 150 * side });
    const hero = addHero(combat, { x: 12, solid: false });
    const bat = addBat(combat, -100, 0);
    run(combat, 2);
    combat.updateActor(hero, { x: 200 });
    expect(arrives(combat, bat, hero, 10)).toBeLessThan(8);
  });

  it('leaves the foot of a broad platform for a nearer enemy in the open', () => {
    const combat = fightOf();
    combat.addBox({ x: 0, y: 0, width: 380, depth: 380, height: 20 });
    addHero(combat, { z: 20 });
    const bat = addBat(combat, 300, 0);
    run(combat, 3);
    addHero(combat, { x: 340 });
    run(combat, 3);
    expectAt(combat, bat, 320, 0, 0);
  });

  it.each([false, true])(
    'gets past the corner of a pillar that its prey stands beside (with a one-way tile elsewhere: %s)',
    (hasOneWay) => {
      const combat = fightOf();
      const [side, hall] = ['#########', '#.......#'];
      combat.setTiles({ tileSize: 32, data: tilesOf(side, hall, hall, hall, '#.#.....#', hall, hall, side) });
      if (hasOneWay) combat.setTile(7, 6, { oneWay: { x: 0, y: -1 } });
      const hero = addHero(combat, { x: 44.5, y: 139, radius: 12 });
      const bat = addBat(combat, 200, 80, { radius: 11, speed: 70 });
      expect(arrives(combat, bat, hero, 10, 23)).toBeLessThan(4);
    },
  );

  it.each([30, 60, 144])('stays in contact with a slower prey that walks away, at %i Hz', (tickRate) => {
    const combat = fightOf({}, { tickRate });
    const hero = addHero(combat, { vx: -48, vy: 36 });
    const bat = addBat(combat, 40, 0);
    run(combat, 2);
    expect(apart(combat, bat, hero)).toBeCloseTo(20, 1);
  });

  it.each([
    ['drives', { driven: true, solid: false }, (time) => ({ x: -50 * time })],
    ['drives as a solid', { driven: true, solid: true }, (time) => ({ x: -50 * time })],
    ['lifts', {}, () => ({ z: 0 })],
  ])('stays in contact with a prey that the game %s in every tick', (_how, fields, change) => {
    const combat = fightOf();
    const hero = addHero(combat, { vx: -50, ...fields });
    const bat = addBat(combat, 40, 0);
    for (let tick = 0; tick < 120; tick++) {
      combat.step();
      combat.updateActor(hero, change(combat.time));
    }
    expect(apart(combat, bat, hero)).toBeCloseTo(20, 1);
  });

  it.each([true, false])('does not sink into a prey that presses on a wall, if solid is %s', (solid) => {
    const combat = fightOf();
    combat.addWall({ x1: -10, y1: -99, x2: -10, y2: 99 });
    const hero = addHero(combat, { vx: -120 });
    const bat = addBat(combat, 60, 0, { solid });
    run(combat, 2);
    expect(apart(combat, bat, hero)).toBeCloseTo(20);
  });

  it('stays in contact with a prey that slides along a wall', () => {
    const combat = fightOf();
    combat.addWall({ x1: -10, y1: -999, x2: -10, y2: 999 });
    const hero = addHero(combat, { vx: -120, vy: 40 });
    const bat = addBat(combat, 40, -40, { solid: false });
    run(combat, 2);
    expect(apart(combat, bat, hero)).toBeCloseTo(20, 1);
  });

  it('does not carry a light prey along once that has stopped', () => {
    const combat = fightOf();
    const hero = addHero(combat, { vx: -50, mass: 1 });
    addBat(combat, 40, 0, { mass: 'fixed' });
    run(combat, 2);
    combat.updateActor(hero, { vx: 0 });
    const { x } = combat.getActor(hero);
    run(combat, 2);
    expectAt(combat, hero, x, 0, 2);
  });

  it('takes the door that it fits through', () => {
    const combat = fightOf();
    const rows = ['#######', '#..#..#', '#.....#', '#..#..#', '#..#..#', '#.....#', '#.....#', '#######'];
    combat.setTiles({ tileSize: 32, data: tilesOf(...rows) });
    const hero = addHero(combat, { x: 170, y: 80 });
    const ogre = addBat(combat, 64, 80, { radius: 28 });
    expect(arrives(combat, ogre, hero, 10, 38)).toBeLessThan(5);
  });

  it('follows tiles that change and walls that are added', () => {
    const combat = fightOf();
    combat.setTiles({
      tileSize: 32,
      data: tilesOf('#######', '#..#..#', '#..#..#', '#..#..#', '#..#..#', '#######'),
    });
    const hero = addHero(combat, { x: 170, y: 48 });
    const bat = addBat(combat, 48, 48);
    run(combat, 3);
    expectAt(combat, bat, 86, 48);

    combat.setTile(3, 2, false);
    combat.setTile(3, 4, false);
    combat.addWall({ x1: 112, y1: 60, x2: 112, y2: 100 });
    let lowest = 0;
    run(combat, 5, () => {
      lowest = Math.max(lowest, combat.getActor(bat).y);
    });
    expect(lowest).toBeGreaterThan(128);
    expect(apart(combat, bat, hero)).toBeCloseTo(20);
  });

  it('goes round a thin wall through which it already touches its prey', () => {
    const combat = fightOf();
    combat.addWall({ x1: 0, y1: -60, x2: 0, y2: 60 });
    addHero(combat, { x: 10 });
    const bat = addBat(combat, -10, 0);
    run(combat, 4);
    expect(combat.getActor(bat).x).toBeGreaterThan(9);
  });

  it('finds its way across a large map, while the prey moves', () => {
    const combat = fightOf();
    const data = Array.from({ length: 300 }, (_, row) =>
      Array.from(
        { length: 300 },
        (_, column) => +(column % 100 === 50 && (column === 150 ? row > 2 : row < 297)),
      ),
    );
    combat.setTiles({ tileSize: 32, data });
    const hero = addHero(combat, { x: 9000, y: 100, vy: 50 });
    const bat = addBat(combat, 100, 100, { speed: 1000 });
    expect(arrives(combat, bat, hero, 60, 25)).toBeLessThan(40);
  });
});
