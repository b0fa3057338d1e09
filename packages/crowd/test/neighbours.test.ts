import { Core } from '@fusillade/ecs-core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Contacts } from '../src/separation/contacts.ts';
import { DiscCells } from '../src/separation/disc-cells.ts';
import { discTable, loadDiscs } from '../src/separation/discs.ts';
import { SeparationKernels } from '../src/separation/kernels.ts';
import { Neighbours } from '../src/separation/neighbours.ts';
import { Walkers } from '../src/walkers.ts';

/** The pairs that separation looks at, each as its two places in `bodies`. */
function findPairs(bodies, choice) {
  const core = new Core({ tickRate: 60, seed: 1, allies: [] });
  const walkers = new Walkers(core);
  const team = core.teams.idOf('crowd');
  const actors = bodies.map(({ x, y, radius }) => {
    const actor = core.bodies.add(team);
    core.bodies.Position.x[actor] = x;
    core.bodies.Position.y[actor] = y;
    core.bodies.Body.radius[actor] = radius;
    walkers.enlist(actor);
    walkers.columns.solid[actor] = 1;
    return actor;
  });
  const [cells, discs, neighbours] = [new DiscCells(core, walkers), discTable(), new Neighbours()];
  walkers.listAll();
  cells.sort();
  discs.reserve(cells.count);
  loadDiscs(discs.columns, cells, core.bodies, walkers, core.clock);
  const tables = {
    Disc: discs,
    Cell: cells.cells,
    Pair: neighbours.pairs,
    Contact: new Contacts(core.bodies).table,
  };
  neighbours.find(cells, discs.columns, new SeparationKernels(tables, choice));
  const { first, second } = neighbours.pairs.columns;
  const placeOf = (disc) => actors.indexOf(discs.columns.actor[disc]);
  return Array.from({ length: neighbours.count }, (_, pair) =>
    [placeOf(first[pair]), placeOf(second[pair])].sort((a, b) => a - b),
  );
}

const coordinate = fc.integer({ min: -300, max: 300 });
const body = fc.record({
  x: coordinate,
  y: coordinate,
  radius: fc.constantFrom(0, 4, 10, 10, 10, 12, 45, 400),
});

const onBoth = test.each(['plain', 'simd']);

onBoth('every two bodies that overlap are paired once, wherever the crowd stands (%s)', (choice) => {
  let overlaps = 0;
  const crowd = fc.array(body, { minLength: 2, maxLength: 45, size: 'max' });
  const property = fc.property(crowd, fc.constantFrom(0, -5e4, 9e11), (near, offset) => {
    const bodies = near.map((one) => ({ ...one, x: one.x + offset, y: one.y - offset }));
    const found = findPairs(bodies, choice).map(String);
    const touching = bodies.flatMap((a, i) =>
      bodies.flatMap((b, j) =>
        i < j && Math.hypot(a.x - b.x, a.y - b.y) < a.radius + b.radius ? `${i},${j}` : [],
      ),
    );
    expect(new Set(found).size).toBe(found.length);
    expect(touching.filter((pair) => !found.includes(pair))).toEqual([]);
    overlaps += touching.length;
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
  expect(overlaps).toBeGreaterThan(1000);
});

onBoth('in a pile on one point, each body has some partners, but not all (%s)', (choice) => {
  const pairs = findPairs(
    Array.from({ length: 1000 }, () => ({ x: 5, y: 5, radius: 10 })),
    choice,
  );
  expect(new Set(pairs.flat()).size).toBe(1000);
  expect(pairs.length).toBeLessThan(100 * 1000);
});
