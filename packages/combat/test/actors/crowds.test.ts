import { describe, expect, it } from 'vitest';
import { addBat, addHero, apart, expectAt, fightOf, run, seeded, tilesOf } from './tools.ts';

function closestPair(places) {
  let least = Infinity;
  for (const [i, a] of places.entries())
    for (const b of places.slice(i + 1)) least = Math.min(least, Math.hypot(a.x - b.x, a.y - b.y));
  return least;
}

describe('a crowd', () => {
  it.each([30, 60, 120])(
    'packs round a fixed hero without piling up or shivering, at %i ticks a second',
    (tickRate) => {
      const combat = fightOf({}, { tickRate });
      const hero = addHero(combat);
      const random = seeded(1);
      const bats = Array.from({ length: 500 }, () =>
        addBat(combat, 1200 * random() - 600, 1200 * random() - 600),
      );
      run(combat, 15);
      const before = bats.map(combat.getActor);
      combat.step();
      const after = bats.map(combat.getActor);
      const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

      expect(closestPair([...after, combat.getActor(hero)])).toBeGreaterThan(14);
      expect(
        mean(after.map(({ x, y }, i) => Math.hypot(x - before[i].x, y - before[i].y) * tickRate)),
      ).toBeLessThan(10);
      expect(mean(after.map(({ vx, vy }) => Math.hypot(vx, vy)))).toBeLessThan(10);
      // 500 discs that cover half of the ground fill a circle of radius 316.
      expect(Math.max(...bats.map((bat) => apart(combat, bat, hero)))).toBeLessThan(316);
      expectAt(combat, hero, 0, 0);
    },
  );

  const doors = {
    walls(combat) {
      for (const side of [1, -1]) combat.addWall({ x1: 0, y1: 15 * side, x2: 0, y2: 3000 * side });
      return ({ x, y }) => Math.hypot(x, Math.max(0, 15 - Math.abs(y)));
    },
    tiles(combat) {
      const data = tilesOf(...Array.from({ length: 201 }, (_, row) => (row === 100 ? '.' : '#')));
      combat.setTiles({ tileSize: 30, x: -30, y: -3015, data });
      return ({ x, y }) => Math.hypot(Math.max(0, Math.abs(x + 15) - 15), Math.max(0, 15 - Math.abs(y)));
    },
  };

  it.each(Object.keys(doors))('gets through a door in %s that is one and a half bodies wide', (name) => {
    const combat = fightOf();
    const distanceToWall = doors[name](combat);
    addHero(combat, { x: 1500, y: 200 });
    const bats = Array.from({ length: 200 }, (_, i) =>
      addBat(combat, -60 - 22 * (i % 14), 22 * Math.floor(i / 14) - 150),
    );
    let nearest = Infinity;
    run(combat, 90, () => {
      const places = bats.map(combat.getActor);
      nearest = Math.min(nearest, ...places.map(distanceToWall));
      return places.every(({ x }) => x > 10);
    });
    expect(bats.filter((bat) => combat.getActor(bat).x <= 10)).toEqual([]);
    expect(nearest).toBeGreaterThan(10 - 1e-6);
  });

  it('parts two that are made on the very same point, and a pile of 300', () => {
    for (const count of [2, 300]) {
      const combat = fightOf();
      const bats = Array.from({ length: count }, () => addBat(combat, 5, 5));
      run(combat, 5);
      expect(closestPair(bats.map(combat.getActor))).toBeGreaterThan(19);
    }
  });

  it.each([
    [1, 1, 4],
    [3, 1, 2],
    ['fixed', 1, 0],
    [0, 1, 8],
    [0, 0, 4],
  ])('shares an overlap of 8 between masses of %s and %s', (first, second, share) => {
    const combat = fightOf();
    const [a, b] = [addBat(combat, 0, 0, { mass: first }), addBat(combat, 12, 0, { mass: second })];
    run(combat, 1);
    expectAt(combat, a, -share, 0);
    expectAt(combat, b, 20 - share, 0);
  });

  it('parts boxes by the shorter way, and a giant from all the small', () => {
    const combat = fightOf();
    const box = { radius: undefined, box: { width: 40, depth: 20 } };
    const [a, b] = [addBat(combat, 0, 0, box), addBat(combat, 20, 14, box)];
    addBat(combat, 9000, 0, { radius: 5000, mass: 'fixed' });
    addBat(combat, -900, 0, { radius: 60, mass: 'fixed' });
    const crowd = Array.from({ length: 40 }, (_, i) => addBat(combat, 0, 100 + 30 * i));
    const [underGiant, underOgre] = [addBat(combat, 4100, 0), addBat(combat, -900, 50)];
    run(combat, 1);
    expectAt(combat, a, 0, -3);
    expectAt(combat, b, 20, 17);
    expectAt(combat, underGiant, 3990, 0);
    expectAt(combat, underOgre, -900, 70);
    expectAt(combat, crowd[0], 0, 100);
  });
});
