import { Capsule, NONE } from '@fusillade/ecs-core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Level } from '../src/index.ts';
import { Slab } from '../src/slab.ts';
import { core, sweepOf } from './world.ts';

const near = (values) => values.map((value) => expect.closeTo(value, 9));

describe('Slab', () => {
  const slabOf = (fields) => Object.assign(new Slab(), { halfLength: 10, top: 20, ...fields });
  const size = { radius: 5, halfHeight: 5 };

  test.each([
    ['a face', {}, { y: 25 }, { y: -15 }, [0.5, 0, 1, 0]],
    ['the other face', {}, { y: -15 }, { y: 25 }, [0.25, 0, -1, 0]],
    ['a thick face', { halfThickness: 10 }, { y: 25 }, { y: -15 }, [0.25, 0, 1, 0]],
    ['a face at an angle', { axisX: 0.6, axisY: 0.8 }, { x: 8, y: -6 }, {}, [0.5, 0.8, -0.6, 0]],
    ['an end', {}, { x: 13, y: 14 }, { x: 13, y: -6 }, [0.5, 0.6, 0.8, 0]],
    ['the top', {}, { z: 35 }, { z: -5 }, [0.25, 0, 0, 1]],
    ['a face that it already overlaps', {}, { y: 2 }, { y: 1 }, [0, 0, 1, 0]],
  ])('it stops a sweep into %s, and gives the normal', (_, fields, start, end, expected) => {
    const slab = slabOf(fields);
    expect(slab.stops(sweepOf(start, end, size))).toBe(true);
    expect([slab.fraction, slab.normal.x, slab.normal.y, slab.normal.z]).toEqual(near(expected));
  });

  test.each([
    ['leaves it', { y: 2 }, { y: 30 }],
    ['slides along it', { x: -30, y: 5 }, { x: 30, y: 5 }],
    ['rests against it', { y: 5 }, { y: 5 }],
    ['passes its end', { x: 15.001, y: 20 }, { x: 15.001, y: -20 }],
    ['passes over it', { y: 20, z: 25.001 }, { y: -20, z: 25.001 }],
  ])('it lets go a sweep that %s', (_, start, end) => {
    expect(slabOf().stops(sweepOf(start, end, size))).toBe(false);
  });

  test('a point is stopped on its own side', () => {
    const slab = slabOf();
    expect(slab.stops(sweepOf({ y: 1 }, { y: -1 }))).toBe(true);
    expect(slab.fraction).toBeLessThan(0.5);
    expect(slab.fraction).toBeCloseTo(0.5, 9);
  });
});

describe('Walls', () => {
  const plain = { thickness: 0, top: Infinity, team: NONE, tall: false };

  function meets(walls, sweep) {
    sweep.fraction = Infinity;
    walls.shorten(sweep);
    return sweep.fraction <= 1;
  }

  /** Where two segments cross, as a fraction of the first. */
  function crossing(a, b) {
    const cross = (x, y, line) => x * (line.y2 - line.y1) - y * (line.x2 - line.x1);
    const [alongA, alongB] = [b, a].map(
      (line) => cross(b.x1 - a.x1, b.y1 - a.y1, line) / cross(a.x2 - a.x1, a.y2 - a.y1, b),
    );
    return Math.min(alongA, alongB) >= 0 && Math.max(alongA, alongB) <= 1 ? alongA : Infinity;
  }

  test('it finds the first wall that a line crosses, as walls come and go', () => {
    const coordinate = fc.noBias(fc.integer({ min: -1e9, max: 1e9 })).map((step) => step / 1e6);
    const segment = fc.record({ x1: coordinate, y1: coordinate, x2: coordinate, y2: coordinate });
    const step = fc.record({ wall: segment, line: segment, removes: fc.nat(3), margin: fc.nat(30) });
    const property = fc.property(fc.array(step, { size: 'medium' }), (steps) => {
      const { walls } = new Level(core());
      const standing = [];
      for (const { wall, line, removes, margin } of steps) {
        if (removes === 0 && standing.length > 0) walls.remove(standing.shift().row);
        standing.push({ ...wall, row: walls.add({ ...plain, ...wall }) });
        if (margin > 25) walls.index.setMargin(margin);
        const sweep = sweepOf({ x: line.x1, y: line.y1 }, { x: line.x2, y: line.y2 });
        const first = Math.min(...standing.map((each) => crossing(line, each)));
        expect(meets(walls, sweep) ? sweep.fraction : Infinity).toBeCloseTo(first, 6);
      }
    });
    fc.assert(property, { seed: 2, numRuns: 15 });
  });

  test('a long sweep among many walls meets the one that testing each finds, on a tie the first', () => {
    const { walls } = new Level(core());
    const slabs = [];
    for (let i = 0; i < 900; i++) {
      // Each is there twice.
      const [x, y] = [((i % 450) * 389) % 2000, ((i % 450) * 677) % 1999];
      const row = walls.add({ ...plain, x1: x - 10, y1: y, x2: x + 10, y2: y, thickness: 8 });
      slabs.push([row, Object.assign(new Slab(), { x, y, halfLength: 10, halfThickness: 4, top: Infinity })]);
    }
    const place = fc.record({ x: fc.nat(2000), y: fc.nat(2000) });
    const shape = fc.constantFrom({}, { radius: 9 }, { halfWidth: 12, halfDepth: 5 }, { padding: 20 });
    const property = fc.property(fc.noBias(place), fc.noBias(place), shape, (start, end, fields) => {
      const sweep = sweepOf(start, end, fields);
      const met = slabs.filter(([, slab]) => slab.stops(sweep)).map(([row, slab]) => [slab.fraction, row]);
      const found = meets(walls, sweep) ? [sweep.fraction, walls.handles.find(sweep.wall)] : undefined;
      expect(found).toEqual(met.sort((a, b) => a[0] - b[0])[0]);
    });
    fc.assert(property, { seed: 2, numRuns: 300 });
  });

  test('its edges follow the walls that come and go', () => {
    const { walls } = new Level(core());
    const rights = [10, 30].map(
      (x2) => walls.add({ ...plain, x1: 0, y1: 0, x2, y2: 0 }) && walls.edges.right,
    );
    walls.remove(2);
    expect([...rights, walls.edges.right]).toEqual([10, 30, 10]);
  });

  test.each([
    ['player', false, 1],
    ['pets', false, 1],
    ['enemy', false, 0],
    ['player', true, 2],
  ])('a sweep of team %s, with clearsTall %s, stops at wall %d', (team, clearsTall, index) => {
    const world = core();
    const { walls } = new Level(world);
    const rows = [{ team: world.teams.idOf('player') }, { tall: true }, {}].map((fields, x) =>
      walls.add({ ...plain, x1: x, y1: -1, x2: x, y2: 1, ...fields }),
    );
    const sweep = sweepOf({ x: -1 }, { x: 5 }, { team: world.teams.idOf(team), clearsTall });
    expect(meets(walls, sweep)).toBe(true);
    expect(walls.handles.find(sweep.wall)).toBe(rows[index]);
  });

  test('probe flags the discs on a long diagonal wall, and not those far to its side', () => {
    const { walls } = new Level(core());
    walls.add({ ...plain, x1: 0, y1: 0, x2: 1000, y2: 1000 });
    walls.index.setMargin(5);
    const isNear = (x, y) =>
      walls.index.current().probe(Object.assign(new Capsule(), { x, y, radius: 5, reach: 5 }));
    expect([isNear(503, 497), isNear(1002, 1002), isNear(900, 100)]).toEqual([true, true, false]);
  });
});
