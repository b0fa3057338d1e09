import { describe, expect, it } from 'vitest';
import { addBat, addHero, addWalls, expectAt, fightOf, run, tilesOf } from './tools.ts';

const SHAPES = { circle: { radius: 10 }, box: { radius: undefined, box: { width: 20, depth: 20 } } };
const ROOM = tilesOf('########', '#......#', '#......#', '#......#', '########');

describe.each(Object.entries(SHAPES))('a solid %s', (_, shape) => {
  it.each([10, 60, 144])('slides along a wall, at %i ticks a second', (tickRate) => {
    const combat = fightOf({}, { tickRate });
    combat.addWall({ x1: 40, y1: -500, x2: 40, y2: 500 });
    const hero = addHero(combat, { ...shape, vx: 60, vy: 60 });
    run(combat, 1);
    expectAt(combat, hero, 30, 60);
  });

  it.each([60, 60_000])('ends in the corner of a room of walls, at %i a second', (speed) => {
    const combat = fightOf();
    addWalls(combat, [
      [-40, -50],
      [40, -50],
      [40, 50],
      [-40, 50],
      [-40, -50],
    ]);
    const hero = addHero(combat, { ...shape, vx: speed, vy: speed });
    run(combat, 1);
    expectAt(combat, hero, 30, 40);
  });

  it.each([200, 60_000])('ends in the corner of a room of tiles, at %i a second', (speed) => {
    const combat = fightOf();
    combat.setTiles({ tileSize: 32, data: ROOM });
    const hero = addHero(combat, { ...shape, x: 50, y: 50, vx: speed, vy: speed });
    run(combat, 1);
    expectAt(combat, hero, 7 * 32 - 10, 4 * 32 - 10);
  });

  it('catches on no seam of a row of tiles, or of boxes', () => {
    const tiled = fightOf();
    tiled.setTiles({ tileSize: 32, data: ROOM });
    const boxed = fightOf();
    for (let i = 0; i < 8; i++) boxed.addBox({ x: 32 * i + 16, y: 16, width: 32, depth: 32 });
    for (const combat of [tiled, boxed]) {
      const hero = addHero(combat, { ...shape, x: 50, y: 42, vx: 150, vy: -400 });
      run(combat, 1);
      expectAt(combat, hero, 200, 42);
    }
  });

  it('walks across the tops of a row of boxes', () => {
    const combat = fightOf();
    for (let i = 0; i < 8; i++) combat.addBox({ x: 32 * i + 16, y: 0, width: 32, depth: 64, height: 20 });
    const hero = addHero(combat, { ...shape, x: 16, z: 20, vx: 200 });
    run(combat, 1);
    expectAt(combat, hero, 216, 0);
  });

  it('goes down a corridor of just its own width', () => {
    const combat = fightOf();
    combat.setTiles({ tileSize: 20, data: tilesOf('########', '........', '########') });
    const hero = addHero(combat, { ...shape, x: 10, y: 30, vx: 120, vy: 70 });
    run(combat, 1);
    expectAt(combat, hero, 130, 30);
  });

  it('comes to rest in a sharp corner', () => {
    const combat = fightOf();
    addWalls(combat, [
      [0, -75],
      [100, 0],
      [0, 75],
    ]);
    const hero = addHero(combat, { ...shape, x: 0, y: 5, vx: 500, vy: 20 });
    run(combat, 1);
    // The walls' slope is 3 in 4: a circle stops 10 ÷ 0.6 short, and a box's corner 10 ÷ 0.75.
    expectAt(combat, hero, shape.box ? 100 - 10 / 0.75 - 10 : 100 - 10 / 0.6, 0);
  });

  it('is moved to the nearest room when it is made in a wall', () => {
    const combat = fightOf();
    combat.addBox({ x: 0, y: 0, width: 100, depth: 200 });
    expectAt(combat, addHero(combat, { ...shape, x: 30, y: 5 }), 60, 5, 3);
  });

  it('stays in the room when it is made in the room’s own border', () => {
    const combat = fightOf();
    combat.setTiles({ tileSize: 32, data: ROOM });
    expectAt(combat, addHero(combat, { ...shape, x: 5, y: 80 }), 42, 80, 3);
  });

  it('is moved out of a tile or a wall that is put on it', () => {
    const combat = fightOf();
    combat.setTiles({ tileSize: 32, data: ROOM });
    const hero = addHero(combat, { ...shape, x: 44, y: 84 });
    combat.setTile(1, 2, true);
    expectAt(combat, hero, 44, 106, 3);
    combat.addWall({ x1: 42, y1: 0, x2: 42, y2: 200 });
    expectAt(combat, hero, 52, 106, 3);
  });
});

describe('a solid point', () => {
  it('never gets through a thin wall that it leans on', () => {
    const combat = fightOf();
    addWalls(combat, [
      [0, -75],
      [100, 0],
      [0, 75],
    ]);
    const bat = addBat(combat, 0, 5, { radius: 0 });
    addHero(combat, { x: 500, y: 0 });
    const hero = addHero(combat, { radius: 0, y: -20, vx: 700, vy: 3 });
    run(combat, 3);
    const { x, y } = combat.getActor(hero);
    expect(x + Math.abs(y) / 0.75).toBeLessThan(100);
    expect(x).toBeCloseTo(100, 6);
    expect(combat.getActor(bat).x).toBeGreaterThan(0);
  });
});

describe('a corner', () => {
  it('lets by a circle that slides along the far side of a gap of just its own width', () => {
    const combat = fightOf();
    combat.setTiles({ tileSize: 32, data: tilesOf('####', '#..#', '##.#', '##.#', '####') });
    const hero = addHero(combat, { radius: 16, x: 48, y: 48, vx: 100 });
    run(combat, 1);
    combat.updateActor(hero, { vx: 0, vy: 50 });
    run(combat, 1);
    expectAt(combat, hero, 80, 98);
  });

  it.each([0, 1e-12, 1])('that two tiles share stops a line of radius %d', (radius) => {
    const combat = fightOf();
    combat.setTiles({ tileSize: 32, data: tilesOf('.#', '#.') });
    expect(combat.raycast({ from: { x: 16, y: 16 }, to: { x: 48, y: 48 }, radius })).toBeDefined();
  });

  it('stops a circle that clips it by more than rounding', () => {
    const combat = fightOf();
    combat.setTiles({ tileSize: 32, data: tilesOf('#') });
    const x = 48 - 1e-7;
    expect(combat.raycast({ from: { x, y: -50 }, to: { x, y: 50 }, radius: 16 }).y).toBeCloseTo(0, 2);
  });
});
