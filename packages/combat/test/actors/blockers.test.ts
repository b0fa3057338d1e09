import { describe, expect, it } from 'vitest';
import { addBat, addHero, addWalls, apart, expectAt, fightOf, run, tilesOf } from './tools.ts';

const BOX = { box: { width: 40, depth: 40 } };
const ROUND = { radius: 20 };

const addCrate = (combat, x, y, fields = BOX) =>
  combat.addActor({ x, y, team: 'enemy', solid: true, mass: 'fixed', ...fields });

/** Five that touch, along x = 100 from y = −100 to 100. */
const addRow = (combat, fields = BOX) => [-80, -40, 0, 40, 80].map((y) => addCrate(combat, 100, y, fields));

const arrives = (combat, bat, hero, seconds = 20) =>
  run(combat, seconds, () => apart(combat, bat, hero) < 20.01);

/** Round the end of that row, from (300, 0) to contact with the origin, is under 370 long. It is noticed within half a second. */
const ROUND_THE_ROW = 1.25 * 3.7 + 0.5;

describe('a chaser and actors that never give way', () => {
  it.each([
    ['a crate', (combat) => addCrate(combat, 100, 0)],
    ['a round one exactly in line', (combat) => addCrate(combat, 100, 0, ROUND)],
    ['a row of crates', (combat) => addRow(combat)],
    ['a row of round ones', (combat) => addRow(combat, ROUND)],
    ['a row of driven ones', (combat) => addRow(combat, { ...BOX, mass: 1, driven: true })],
  ])('goes round %s', (_, build) => {
    for (const shape of [{}, { radius: undefined, box: { width: 14, depth: 14 } }]) {
      const combat = fightOf();
      build(combat);
      const [hero, bat] = [addHero(combat), addBat(combat, 300, 0, shape)];
      expect(arrives(combat, bat, hero)).toBeLessThan(ROUND_THE_ROW);
    }
  });

  it('goes round a row on a storey, and on a slope', () => {
    const [storey, slope] = [fightOf(), fightOf()];
    const heights = Float64Array.of(0, 400, 0, 400);
    slope.setTerrain({ x: -400, y: -400, spacing: 800, width: 2, heights });
    for (const [combat, at] of [
      [storey, { z: 100 }],
      [slope, {}],
    ]) {
      addRow(combat, { ...BOX, ...at });
      const [hero, bat] = [addHero(combat, at), addBat(combat, 300, 0, at)];
      expect(arrives(combat, bat, hero)).toBeLessThan(ROUND_THE_ROW);
    }
  });

  it.each([
    ['overhead', { z: 20 }, {}],
    ['below it', {}, { z: 40 }],
    ['intangible', { intangible: true }, {}],
    ['not solid', { solid: false }, {}],
    ['no bar to it, since it is intangible', {}, { intangible: true }],
    ['no bar to it, since it is fixed too', {}, { mass: 'fixed' }],
  ])('goes straight past a row that is %s', (_, crate, walker) => {
    const combat = fightOf();
    addRow(combat, { ...BOX, ...crate });
    addHero(combat);
    const bat = addBat(combat, 300, 0, walker);
    run(combat, 2.5);
    expectAt(combat, bat, 50, 0);
  });

  it('reaches a large fixed prey beyond a row', () => {
    const combat = fightOf();
    addRow(combat);
    const [tower, bat] = [addHero(combat, { x: -300, radius: 300 }), addBat(combat, 300, 0)];
    run(combat, 8);
    expect(apart(combat, bat, tower)).toBeCloseTo(310);
  });

  describe('in a hall with two doors', () => {
    /** The doors are at y = 48 and y = 176, in a wall from x = 128 to 160. */
    function start() {
      const combat = fightOf();
      const [side, wall, door] = ['#########', '#...#...#', '#.......#'];
      combat.setTiles({ tileSize: 32, data: tilesOf(side, door, wall, wall, wall, door, side) });
      const block = (y) => addCrate(combat, 144, y, { box: { width: 32, depth: 32 }, health: 1 });
      return { combat, block, hero: addHero(combat, { x: 48, y: 48 }), bat: addBat(combat, 240, 48) };
    }

    it('takes the far door if the near one is blocked', () => {
      const { combat, block, hero, bat } = start();
      block(48);
      expect(arrives(combat, bat, hero)).toBeLessThan(6);
    });

    it.each([
      ['is removed', (combat, crate) => combat.removeActor(crate)],
      ['dies', (combat, crate) => combat.damage(crate, 1)],
      ['becomes intangible', (combat, crate) => combat.updateActor(crate, { intangible: true })],
      ['is moved', (combat, crate) => combat.updateActor(crate, { x: 48 })],
    ])('comes up to a barricade that leaves no way, until the far one %s', (_, open) => {
      const { combat, block, hero, bat } = start();
      block(48);
      const far = block(176);
      run(combat, 4);
      expectAt(combat, bat, 170, 48);
      open(combat, far);
      expect(arrives(combat, bat, hero)).toBeLessThan(6);
    });
  });

  it('reaches one of two enemies, the way to each of which leads nearer to the other', () => {
    const combat = fightOf();
    const hall = '.'.repeat(31);
    const [upper, lane, lower] = [
      `...${'#'.repeat(28)}`,
      `...#${'.'.repeat(26)}#`,
      `##.${'#'.repeat(25)}.##`,
    ];
    const rows = [hall, hall, hall, hall, upper, lane, lane, lower];
    for (const [y, row] of tilesOf(...rows).entries())
      for (const [x, isSolid] of row.entries())
        if (isSolid) addCrate(combat, 32 * x + 16, 32 * y + 16, { box: { width: 32, depth: 32 } });
    const heroes = [addHero(combat, { x: 272, y: 208 }), addHero(combat, { x: 656, y: 112 })];
    const bat = addBat(combat, 336, 304);
    run(combat, 20);
    expect(Math.min(...heroes.map((hero) => apart(combat, bat, hero)))).toBeCloseTo(20);
  });

  describe('in a maze', () => {
    /** `k` is a crate, `w` the chaser and `H` a hero. */
    function start(...map) {
      const combat = fightOf();
      combat.setTiles({ tileSize: 32, data: tilesOf(...map.map((row) => row.replace(/\w/g, '.'))) });
      const places = (letter) =>
        map.flatMap((row, y) =>
          [...row].flatMap((each, x) => (each === letter ? [[32 * x + 16, 32 * y + 16]] : [])),
        );
      addCrate(combat, ...places('k')[0], { radius: 15 });
      const heroes = places('H').map(([x, y]) => addHero(combat, { x, y }));
      return { combat, heroes, bat: addBat(combat, ...places('w')[0]) };
    }

    it('does not go back and forth between a prey behind one and a prey in the open', () => {
      const shaft = '###.##########.#';
      const { combat, heroes, bat } = start(
        '################',
        '#.............H#',
        '#.##############',
        '#.......w......#',
        shaft,
        '###k##########.#',
        '###H##########.#',
        ...Array(3).fill(shaft),
        '###............#',
        '################',
      );
      run(combat, 15);
      expect(Math.min(...heroes.map((hero) => apart(combat, bat, hero)))).toBeCloseTo(20);
    });

    it('gives up its detour when it becomes intangible', () => {
      const { combat, heroes, bat } = start(
        '########################',
        '#w.....................#',
        '#.####################.#',
        '#k####################.#',
        '#..###################.#',
        '##.###################.#',
        '##H....................#',
        '########################',
      );
      run(combat, 1);
      combat.updateActor(bat, { intangible: true });
      // It has gone under 100, and the short way is under 200 from its start.
      expect(arrives(combat, bat, heroes[0])).toBeLessThan(3);
    });
  });

  it.each([6, 10, 14])('of radius %i rounds a corner of tiles to a prey with one behind it', (radius) => {
    for (let y = 66; y <= 80; y += 2) {
      const combat = fightOf();
      const data = tilesOf('########', '#......#', '#####.##', '#####.##', '#####.##', '########');
      combat.setTiles({ tileSize: 32, data });
      addCrate(combat, 176, y + 21, { radius: 10 });
      const [hero, bat] = [addHero(combat, { x: 176, y }), addBat(combat, 48, 48, { radius })];
      run(combat, 4);
      expect(apart(combat, bat, hero), `at ${y}`).toBeCloseTo(radius + 10, 0);
    }
  });

  it('turns to the enemy whose edge is nearer, with one that is in no way', () => {
    const combat = fightOf();
    addCrate(combat, -900, -900);
    addHero(combat, { mass: 1 });
    const bat = addBat(combat, 300, 0);
    run(combat, 1);
    const giant = addHero(combat, { x: 200, y: 250, radius: 150, mass: 1 });
    run(combat, 4);
    expect(apart(combat, bat, giant)).toBeCloseTo(160, 0);
  });

  it('goes round a wall as it would without one that is very far off', () => {
    const [alone, withFar] = [0, 1].map((crates) => {
      const combat = fightOf();
      combat.addWall({ x1: 100, y1: -100, x2: 100, y2: 100 });
      if (crates > 0) addCrate(combat, 1e9, 1e9);
      return arrives(combat, addBat(combat, 300, 10), addHero(combat));
    });
    expect(withFar).toBe(alone);
  });

  it('searches only so far for a way, and forgets the ground that its prey has left', () => {
    const combat = fightOf();
    addCrate(combat, -5000, 5000);
    addCrate(combat, 1000, -5000);
    for (let i = 0; i < 8; i++)
      addCrate(combat, 300 + 45 * Math.cos((i * Math.PI) / 4), 45 * Math.sin((i * Math.PI) / 4), ROUND);
    addBat(combat, 300, 0);
    addHero(combat, { vx: -600 });
    run(combat, 8);
    // Two waves of each field, at 12 bytes a node, and a little for the chunks at their edges.
    expect(combat.snapshot().length).toBeLessThan(1.25 * 2 * (8192 + 262_144) * 12);
  });

  it('goes round the end of a long row', () => {
    const combat = fightOf();
    for (let y = -600; y <= 600; y += 40) addCrate(combat, 100, y);
    // The way is under 1,320 long, and the wave takes about a second.
    expect(arrives(combat, addBat(combat, 300, 0), addHero(combat))).toBeLessThan(1.25 * 13.2 + 1.5);
  });

  it('makes no further field for those that are out of its way', () => {
    const sizeAfter = (mass) => {
      const combat = fightOf();
      combat.addWall({ x1: 100, y1: -100, x2: 100, y2: 100 });
      addCrate(combat, -200, 0, { ...BOX, mass });
      addHero(combat);
      addBat(combat, 300, 0);
      run(combat, 1);
      return combat.snapshot().length;
    };
    expect(sizeAfter('fixed') - sizeAfter(1)).toBeLessThan(256 * 12);
  });

  it('makes no field for a fixed prey, or for fixed actors on the move', () => {
    const sizeAfter = (mass) => {
      const combat = fightOf();
      addRow(combat, { ...BOX, mass, vy: 1 });
      addHero(combat);
      addBat(combat, 300, 0);
      run(combat, 1);
      return combat.snapshot().length;
    };
    // A field's first chunk alone is 256 nodes of 12 bytes.
    expect(sizeAfter('fixed') - sizeAfter(1)).toBeLessThan(256 * 12);
  });

  it('goes on the same after a restore, forwards or back', () => {
    const [combat, other] = [fightOf(), fightOf()];
    const crates = addRow(combat);
    const [wall] = addWalls(combat, [
      [200, -50],
      [200, 50],
    ]);
    const hero = addHero(combat);
    for (let i = 0; i < 8; i++) addBat(combat, 300, 25 * i - 100);
    const commands = {
      20: (fight) => fight.updateActor(crates[0], { x: -900 }),
      50: (fight) => fight.updateActor(hero, { vy: 50 }),
      62: (fight) => fight.removeWall(wall),
      70: (fight) => fight.removeActor(crates[2]),
    };
    for (let tick = 0; tick < 100; tick++) {
      if (tick % 4 === 0) other.restore(combat.snapshot());
      for (const fight of [combat, other]) {
        commands[tick]?.(fight);
        fight.step();
      }
      expect(other.hash(), `tick ${tick}`).toBe(combat.hash());
      if (tick % 4 === 3) run(other, (tick % 3) / 4);
    }
  });
});
