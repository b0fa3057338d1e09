import fc from 'fast-check';
import { arsenal } from 'fusillade/arsenal';
import { describe, expect, test } from 'vitest';
import { arena, EAST, RATES } from '../arena.ts';

const box = { width: 10, depth: 40 };

/** Where a 10 × 40 box at the origin ends up after a dash of 200, or a blink to (100, 0). */
function moved(build, skill = 'dash', aim = { direction: EAST }) {
  const world = arena({
    skills: {
      dash: { effects: [{ type: 'knockback', distance: 200, to: 'self' }] },
      blink: { effects: [{ type: 'teleport' }] },
    },
  });
  build(world.combat);
  const actor = world.combat.addActor({ x: 0, y: 0, box, team: 'player' });
  world.combat.cast(actor, skill, aim);
  world.run(1);
  return world.combat.getActor(actor);
}

describe('a box', () => {
  const wall = (x1, y1, x2, y2, fields) => (combat) => combat.addWall({ x1, y1, x2, y2, ...fields });
  const tiles = (x, y, data) => (combat) => combat.setTiles({ x, y, tileSize: 16, data });

  test.each([
    ['stops against a wall', wall(100, -99, 100, 99), 95],
    ['stops against tiles', tiles(100, -16, [[1], [1]]), 95],
    ['catches the end of a wall with its corner', wall(100, 19, 100, 99), 95],
    ['catches a tile with its corner', tiles(100, 19, [[1]]), 95],
    ['meets a slanting wall with its corner', wall(0, 100, 100, 0), 75],
    ['passes a wall that it only brushes', wall(100, 20, 100, 99), 200],
    ['slides along a wall', wall(-99, 20, 300, 20), 200],
    ['slides along the seams of tiles', tiles(-32, 20, [new Array(20).fill(1)]), 200],
    ['slides over a wall that it stands on', wall(100, -99, 100, 99, { height: 0 }), 200],
    ['leaves a wall that it overlaps', wall(-3, -99, -3, 99), 200],
    ['goes no deeper into a wall that it overlaps', wall(3, -99, 3, 99), 0],
  ])('%s', (_, build, x) => {
    expect(moved(build).x).toBeCloseTo(x, 6);
  });

  test.each([
    ['a floor', wall(-99, 20, 300, 20), { x: 160, y: 0 }],
    ['a floor of tiles', tiles(-32, 20, [new Array(20).fill(1)]), { x: 160, y: 0 }],
    [
      'the floor of a gap that just fits it',
      (combat) => [-20, 20].map((y) => wall(-99, y, 300, y)(combat)),
      { x: 160, y: 0 },
    ],
    ['a floor just under its feet', wall(-99, 20.1, 300, 20.1), { x: 160, y: 0 }],
    // Its corner at (5, 20) is on the slope, and 200 × (0.8, 0.6) has 56 along (0.8, −0.6).
    ['a slope', wall(5 - 80, 20 + 60, 5 + 160, 20 - 120), { x: 56 * 0.8, y: -56 * 0.6 }],
    [
      'the corner of a floor and a wall',
      (combat) => [wall(-99, 20, 5, 20)(combat), wall(5, -99, 5, 20)(combat)],
      { x: 0, y: 0 },
    ],
    ['a floor that it first has to reach', wall(-99, 50, 300, 50), { x: 40, y: 30 }],
  ])('that is pushed aslant into %s', (_, build, { x, y }) => {
    const end = moved(build, 'dash', { direction: { x: 4, y: 3 } });
    expect(end).toMatchObject({ x: expect.closeTo(x, 5), y: expect.closeTo(y, 5) });
  });

  test('stops by its other side when pushed along y', () => {
    expect(moved(wall(-99, 100, 99, 100), 'dash', { direction: { x: 0, y: 1 } }).y).toBeCloseTo(80, 6);
  });

  test('teleports right up to a wall', () => {
    expect(moved(wall(101, -99, 101, 99), 'blink', { at: { x: 100, y: 0 } }).x).toBeCloseTo(96, 6);
  });

  test('stops where the first of its corners meets a long wall at any angle', () => {
    fc.assert(
      fc.property(fc.integer({ min: -70, max: 70 }), (degrees) => {
        const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
        const { x } = moved(wall(100 + 500 * sin, -500 * cos, 100 - 500 * sin, 500 * cos));
        expect(x).toBeCloseTo(95 - 20 * Math.abs(sin / cos), 6);
      }),
      { seed: 12, numRuns: 40 },
    );
  });
});

describe('the tick rate', () => {
  test.each([
    ['a ring', () => 100],
    ['a spiral', (i) => 60 + 15 * i],
  ])('changes nothing for a shotgun amid %s of targets', (_, distanceOf) => {
    const [first, ...others] = [60, 30, 144, 20, 50].map((tickRate) => {
      const world = arena(arsenal, { tickRate });
      const hero = world.hero({ radius: 12 });
      for (let i = 0; i < 12; i++) {
        const angle = (i * Math.PI) / 6;
        world.enemy(distanceOf(i) * Math.cos(angle), distanceOf(i) * Math.sin(angle), { radius: 12 });
      }
      world.combat.equip(hero, 'shotgun');
      world.run(10);
      return { victims: world.seen('damage').map(({ target }) => target), actors: world.combat.actors() };
    });
    expect(first.victims.length).toBeGreaterThan(30);
    for (const { victims, actors } of others) {
      expect(victims).toEqual(first.victims);
      expect(actors).toMatchObject(
        first.actors.map(({ x, y }) => ({ x: expect.closeTo(x, 6), y: expect.closeTo(y, 6) })),
      );
    }
  });

  test.each(RATES)(
    'a push made at 0.05 s has run for 27 steps at 0.5 s, less the one that it waits, at %d Hz',
    (tickRate) => {
      const world = arena(
        { skills: { dash: { windup: 0.05, effects: [{ type: 'knockback', distance: 100, to: 'self' }] } } },
        { tickRate },
      );
      const hero = world.hero();
      world.combat.cast(hero, 'dash', { direction: EAST });
      world.run(0.5);
      expect(world.combat.getActor(hero).x).toBeCloseTo(100 * (1 - Math.exp((-12 * 26) / 60)), 9);
    },
  );

  describe.each([20, 30, 50, 60, 144])('at %d Hz, a solid body', (tickRate) => {
    /** Its places, tick by tick, as it dashes east from the origin. A wall stops its centre at x = 90. */
    function dash(push, windup, fields) {
      const effects = [{ type: 'knockback', to: 'self', ...push }];
      const world = arena({ skills: { dash: { windup, effects } } }, { tickRate });
      world.combat.addWall({ x1: 100, y1: -500, x2: 100, y2: 500 });
      const hero = world.hero({ radius: 10, solid: true, ...fields });
      world.combat.cast(hero, 'dash', { direction: EAST });
      return Array.from({ length: tickRate }, () => {
        world.combat.step();
        return world.combat.getActor(hero);
      });
    }
    const pushes = [{ distance: 120, duration: 0.1 }, { distance: 120, duration: 0.3 }, { distance: 300 }];
    const windups = Array.from({ length: 12 }, (_, i) => 0.1 + i * 0.005);

    test.each([0, 50])('that walks along a wall at %d ends a dash against it', (vy) => {
      for (const push of pushes) {
        for (const windup of windups) {
          const { x, y } = dash(push, windup, { vy }).at(-1);
          expect([x, y]).toEqual([expect.closeTo(90, 6), expect.closeTo(vy, 6)]);
        }
      }
    });

    test('that runs and dashes at a wall neither enters it nor rebounds', () => {
      for (const push of pushes) {
        for (const windup of windups) {
          const way = dash(push, windup, { vx: 200 }).map(({ x }) => x);
          expect(Math.max(...way)).toBeCloseTo(90, 6);
          expect(way.filter((x, i) => x < way[i - 1] - 1e-6)).toEqual([]);
        }
      }
    });
  });

  test.each(RATES)('orbs keep their distance from a pushed owner at %d Hz', (tickRate) => {
    const world = arena(
      {
        projectiles: {
          orb: { path: { type: 'circle', orbitRadius: 40, degreesPerSecond: 90, followOwner: true } },
        },
        skills: { dash: { effects: [{ type: 'knockback', distance: 100, to: 'self' }] } },
      },
      { tickRate },
    );
    const owner = world.hero();
    const orb = world.shoot('orb', { owner });
    world.combat.cast(owner, 'dash', { direction: EAST });
    for (let tick = 0; tick < 10; tick++) {
      world.combat.step();
      const { x, y } = world.combat.getProjectile(orb);
      expect(Math.hypot(x - world.combat.getActor(owner).x, y)).toBeCloseTo(40, 9);
    }
  });

  test('a save between two steps of a push goes on the same', () => {
    const data = { skills: { dash: { effects: [{ type: 'knockback', distance: 100, to: 'self' }] } } };
    const [world, copy] = [0, 1].map(() => arena(data, { tickRate: 144 }));
    const hero = world.hero();
    world.combat.cast(hero, 'dash', { direction: EAST });
    world.run(4 / 144);
    copy.combat.restore(world.combat.snapshot());
    for (const each of [world, copy]) each.run(1);
    expect(copy.combat.getActor(hero)).toEqual(world.combat.getActor(hero));
    expect(copy.combat.getActor(hero).x).toBeCloseTo(100, 9);
  });
});

test.each([
  ['updateActor', (combat, owner) => combat.updateActor(owner, { x: 500, z: 50 })],
  ['a teleport', (combat, owner) => combat.cast(owner, 'blink', { at: { x: 500, y: 0 } })],
])('orbs are never drawn across the gap that %s makes', (_, jump) => {
  const world = arena({
    projectiles: {
      orb: { path: { type: 'circle', orbitRadius: 40, degreesPerSecond: 90, followOwner: true } },
    },
    skills: { blink: { windup: 0.02, effects: [{ type: 'teleport' }] } },
  });
  const owner = world.hero();
  const { entity } = world.combat.getProjectile(world.shoot('orb', { owner }));
  world.run(0.1);
  jump(world.combat, owner);
  const { Position, PreviousPosition } = world.combat.components;
  for (let tick = 0; tick < 5; tick++) {
    world.combat.step();
    const drawn = Math.hypot(
      ...['x', 'y', 'z'].map((axis) => Position[axis][entity] - PreviousPosition[axis][entity]),
    );
    // The chord of the 1.5° that it turns in a tick.
    expect(drawn).toBeCloseTo(80 * Math.sin((0.75 * Math.PI) / 180), 9);
  }
  expect(Position.x[entity]).toBeGreaterThan(460);
});

test.each(RATES)("a pull ends at its caster, plus the target's own walk, at %d Hz", (tickRate) => {
  const world = arena({ skills: { hook: { effects: [{ type: 'pull', distance: 300 }] } } }, { tickRate });
  const hero = world.hero();
  const targets = [0, -20].map((vx) => world.enemy(100, 0, { vx }));
  for (const target of targets) world.combat.cast(hero, 'hook', { target });
  world.run(1);
  expect(targets.map((target) => world.combat.getActor(target).x)).toEqual([
    expect.closeTo(0, 6),
    expect.closeTo(-20, 6),
  ]);
});

test.each([
  ['round bodies', { radius: 12 }, { radius: 8 }, { x: 120, y: 160 }, [12, 16]],
  [
    'boxes',
    { radius: undefined, box: { width: 20, depth: 10 } },
    { box: { width: 20, depth: 10 } },
    { x: 80, y: 80 },
    [10, 10],
  ],
])(
  'a hook draws a solid victim no further than to touch a solid caster: %s',
  (_, own, other, { x, y }, end) => {
    const { combat, hero, enemy, run } = arena({
      skills: { hook: { effects: [{ type: 'pull', distance: 999 }] } },
    });
    const foe = enemy(x, y, { ...other, solid: true });
    combat.cast(hero({ ...own, solid: true }), 'hook', { target: foe });
    run(2);
    expect(combat.getActor(foe)).toMatchObject({ x: expect.closeTo(end[0]), y: expect.closeTo(end[1]) });
  },
);

test.each([
  { type: 'beam', length: 300, width: 2 },
  { type: 'melee_arc', radius: 300 },
  { type: 'aoe_finish', radius: 300, to: 'self' },
])('nor does a pull by a $type shove its solid caster', (area) => {
  const { combat, hero, enemy, run } = arena({
    skills: { hook: { effects: [{ ...area, effects: [{ type: 'pull', distance: 999 }] }] } },
  });
  const actors = [hero({ radius: 12, solid: true }), enemy(200, 0, { radius: 8, solid: true })];
  combat.cast(actors[0], 'hook', { target: actors[1] });
  run(2);
  expect(actors.map((actor) => combat.getActor(actor).x)).toEqual([expect.closeTo(0), expect.closeTo(20)]);
});

test.each([
  ['beside the caster', 200, 1, 20],
  ['behind the caster', 200, -100, 20],
  ['short of the caster', 200, 50, 50],
  ['beyond a victim that touches the caster', 20, 100, 100],
])('a pull to a centre %s leaves the caster where it is', (_, from, centre, end) => {
  const vortex = { type: 'aoe_finish', radius: 400, effects: [{ type: 'pull', distance: 999 }] };
  const { combat, hero, enemy, run } = arena({ skills: { vortex: { effects: [vortex] } } });
  const actors = [hero({ radius: 12, solid: true }), enemy(from, 0, { radius: 8, solid: true })];
  combat.cast(actors[0], 'vortex', { at: { x: centre, y: 0 } });
  run(2);
  expect(actors.map((actor) => combat.getActor(actor).x)).toEqual([expect.closeTo(0), expect.closeTo(end)]);
});

test.each([{ z: 200 }, { intangible: true }])(
  'a pull draws its victim past a solid caster with %j',
  (fields) => {
    const vortex = { type: 'aoe_finish', radius: 400, effects: [{ type: 'pull', distance: 999 }] };
    const { combat, hero, enemy, run } = arena({ skills: { vortex: { effects: [vortex] } } });
    const foe = enemy(100, 0, { radius: 8, solid: true });
    combat.cast(hero({ radius: 12, solid: true, ...fields }), 'vortex', { at: { x: -100, y: 0, z: 0 } });
    run(2);
    expect(combat.getActor(foe).x).toBeCloseTo(-100);
  },
);

test.each(RATES)('a point slides along the seams of a row of boxes, at %d Hz', (tickRate) => {
  const { combat, hero, run } = arena(
    { skills: { dash: { effects: [{ type: 'knockback', distance: 200, to: 'self' }] } } },
    { tickRate },
  );
  for (let x = 0; x < 400; x += 32) combat.addBox({ x, y: 46, width: 32, depth: 32 });
  const actor = hero();
  for (let dashes = 0; dashes < 2; dashes++) {
    combat.cast(actor, 'dash', { direction: { x: 4, y: 3 } });
    run(1);
  }
  expect(combat.getActor(actor)).toMatchObject({ x: expect.closeTo(40 + 160), y: expect.closeTo(30) });
});

test('a pull that slides along a floor still stops at the caster', () => {
  const vortex = {
    type: 'aoe_finish',
    radius: 400,
    passesWalls: true,
    effects: [{ type: 'pull', distance: 999 }],
  };
  const { combat, hero, enemy, run } = arena({ skills: { vortex: { effects: [vortex] } } });
  combat.addWall({ x1: -999, y1: 10, x2: 999, y2: 10 });
  const actors = [hero({ radius: 10, solid: true }), enemy(100, 0, { radius: 10, solid: true })];
  combat.cast(actors[0], 'vortex', { at: { x: -100, y: 100 } });
  run(2);
  expect(actors.map((actor) => combat.getActor(actor).x)).toEqual([expect.closeTo(0), expect.closeTo(20)]);
});

test.each([30, 60, 120, 144])(
  'pushes go as far as they report though one ends on a wall, at %d Hz',
  (tickRate) => {
    const dash = (fields) => ({ effects: [{ type: 'knockback', to: 'self', ...fields }] });
    for (const gap of [7, 20, 29, 43.5]) {
      const { combat, hero, run } = arena(
        { skills: { roll: dash({ distance: 100, duration: 0.2 }), dash: dash({ distance: 150 }) } },
        { tickRate },
      );
      combat.addWall({ x1: -999, y1: 10 + gap, x2: 999, y2: 10 + gap });
      const actor = hero({ radius: 10 });
      combat.cast(actor, 'roll', { direction: { x: 4, y: 3 } });
      run(1 / 6);
      combat.cast(actor, 'dash', { direction: { x: 4, y: 3 } });
      run(2);
      expect(combat.getActor(actor).x).toBeCloseTo((gap * 4) / 3 + 120);
    }
  },
);

// A closed room has no wall's end to get round, so any way out is through a wall.
test.each([10, 20, 50, 144])('no pushed walker leaves a closed room of thin walls, at %d Hz', (tickRate) => {
  const { combat, hero } = arena(
    { skills: { dash: { effects: [{ type: 'knockback', distance: 300, to: 'self' }] } } },
    { tickRate },
  );
  const corners = [
    [-100, -80],
    [90, -100],
    [120, 70],
    [-70, 110],
  ];
  const sides = corners.map(([x1, y1], i) => ({
    x1,
    y1,
    x2: corners[(i + 1) % 4][0],
    y2: corners[(i + 1) % 4][1],
  }));
  for (const side of sides) combat.addWall(side);
  const isInside = ({ x, y }) =>
    sides.every(({ x1, y1, x2, y2 }) => (x2 - x1) * (y - y1) > (y2 - y1) * (x - x1));
  const speeds = [0, 400, 3000, 20_000];
  const walkers = speeds.map((_, i) => hero({ x: 15 * i, radius: 4, solid: true }));
  const escapes = [];
  for (let tick = 0; tick < 200; tick++) {
    walkers.forEach((walker, i) => {
      const angle = 2.4 * (tick >> 2) + i;
      combat.updateActor(walker, { vx: speeds[i] * Math.cos(angle), vy: speeds[i] * Math.sin(angle) });
      if (tick % 3 === 0)
        combat.cast(walker, 'dash', { direction: { x: Math.cos(1.7 * tick), y: Math.sin(1.7 * tick) } });
    });
    combat.step();
    escapes.push(...combat.actors().filter((actor) => !isInside(actor)));
  }
  expect(escapes).toEqual([]);
});
