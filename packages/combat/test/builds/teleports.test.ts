import { describe, expect, test } from 'vitest';
import { arena } from '../arena.ts';
import { blast, column, fire, skill } from './data.ts';

test.each([
  [false, 0],
  [true, 150],
])('with airburst %s, a bolt that expires leaves its caster at %d', (airburst, x) => {
  const { combat, hero, run } = arena({
    projectiles: {
      bolt: { path: { type: 'direction', speed: 100 }, lifetime: 1.5, onDespawn: [{ skill: 'arrive' }] },
    },
    skills: { blink: skill(fire('bolt')), arrive: skill({ type: 'teleport', airburst }) },
  });
  const caster = hero();
  combat.cast(caster, 'blink');
  run(2);
  expect(combat.getActor(caster).x).toBeCloseTo(x, 9);
});

test.each([
  [false, 0, []],
  [true, 150, [expect.closeTo(150)]],
])('with airburst %s in onHit, a bolt that expires leaves its caster at %d', (airburst, x, blasts) => {
  const onHit = [
    { ...blast(9), type: 'splash', airburst },
    { type: 'teleport', airburst },
  ];
  const { combat, hero, run, seen } = arena({
    projectiles: { bolt: { path: { type: 'direction', speed: 100 }, lifetime: 1.5, onHit } },
    skills: { blink: skill(fire('bolt')) },
  });
  const caster = hero();
  combat.cast(caster, 'blink');
  run(2);
  expect([combat.getActor(caster).x, column(seen('blast'), 'x')]).toEqual([expect.closeTo(x), blasts]);
});

describe.each([{}, { driven: true }, { solid: true }])('a caster with %j', (fields) => {
  // Each is solid from x = 96 to 192, so a body of radius 8 fits up to 88 and from 200.
  const box = (combat) => combat.addBox({ x: 144, y: 8, width: 96, depth: 400 });
  const row = [0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 0, 0];
  const tiles = (combat) => combat.setTiles({ tileSize: 16, y: -200, data: Array(25).fill(row) });

  test.each([
    ['a box', 120, 88, box],
    ['a box', 180, 200, box],
    ['tiles', 100, 88, tiles],
    ['tiles', 180, 200, tiles],
  ])('that aims into %s at %d is sent to %d', (_, x, clear, build) => {
    const { combat, hero, run, seen } = arena({ skills: { blink: skill({ type: 'teleport' }) } });
    build(combat);
    const caster = hero({ y: 8, radius: 8, ...fields });
    combat.cast(caster, 'blink', { at: { x, y: 8 } });
    run(0.1);
    expect(seen('displace')).toMatchObject([{ dx: expect.closeTo(clear, 3), dy: expect.closeTo(0, 3) }]);
    expect(combat.getActor(caster).x).toBeCloseTo(fields.driven ? 0 : clear, 3);
  });
});

test.each([
  ['by hand', 'cast', 0],
  ['equipped', 'equip', 0],
  ['after a windup', 'cast', 0.21],
])('what follows a teleport goes off where it lands, %s', (_, call, windup) => {
  const nova = { ...blast(40), to: 'self' };
  const effects = [{ type: 'teleport' }, nova, { type: 'cast', skill: 'echo' }];
  const { combat, hero, enemy, run, seen } = arena({
    skills: { leap: { cooldown: 9, windup, target: {}, effects }, echo: skill(nova) },
  });
  enemy(200);
  combat[call](hero(), 'leap');
  run(1);
  expect(column(seen('blast'), 'x')).toEqual([200, 200]);
});

test.each(['cast', 'equip'])('a swing that follows a teleport comes from where it lands, with %s', (call) => {
  const swing = { type: 'melee_arc', radius: 30, effects: [{ type: 'damage', amount: 10 }] };
  const { combat, hero, enemy, run, seen } = arena({
    skills: { leap: { cooldown: 9, target: {}, effects: [{ type: 'teleport' }, swing] } },
  });
  const foe = enemy(200);
  combat[call](hero(), 'leap');
  run(1);
  expect(seen('damage')).toMatchObject([{ target: foe, amount: 10 }]);
});

test('a caster that walls do not stop can blink along a corridor that is narrower than it is', () => {
  const { combat, hero } = arena({ skills: { blink: skill({ type: 'teleport' }) } });
  combat.setTiles({ tileSize: 16, data: [1, 0, 1].map((tile) => Array(20).fill(tile)) });
  const caster = hero({ x: 20, y: 24, radius: 9 });
  combat.cast(caster, 'blink', { at: { x: 120, y: 24 } });
  expect(combat.getActor(caster)).toMatchObject({ x: expect.closeTo(120), y: 24 });
});

test('a caster that dies before it lands leaves its death effects by its corpse', () => {
  const { combat, hero, enemy, run, seen } = arena({
    skills: {
      leap: { target: {}, effects: [{ type: 'teleport' }, { type: 'damage', amount: 1, to: 'self' }] },
    },
    modifiers: { bomb: { triggers: [{ on: 'death', effects: [blast(9)] }] } },
  });
  const caster = hero({ health: 1 });
  enemy(200);
  combat.addModifier(caster, 'bomb');
  combat.equip(caster, 'leap');
  run(1);
  expect([combat.getActor(caster).x, column(seen('blast'), 'x')]).toEqual([0, [0]]);
});

test('after a teleport that a wall has moved, a volley flies on and a blast goes off where it landed', () => {
  const { combat, hero, run, seen } = arena({
    projectiles: { dart: { path: { type: 'direction', speed: 200 } } },
    skills: { leap: skill({ type: 'teleport' }, fire('dart'), blast(9)) },
  });
  combat.addWall({ x1: 86, y1: -99, x2: 86, y2: 99 });
  combat.cast(hero({ radius: 8, solid: true }), 'leap', { at: { x: 90, y: 0 } });
  run(0.1);
  expect(seen('blast')).toMatchObject([{ x: expect.closeTo(94) }]);
  expect(combat.getProjectile(seen('spawn')[0].projectile).vx).toBeCloseTo(200);
});

test.each([{}, { maxGenerations: 2 }])(
  'a volley after a teleport with %j leaves from where it lands',
  (limit) => {
    const { combat, hero, run, seen } = arena({
      projectiles: { dart: { path: { type: 'direction', speed: 200 } } },
      skills: { leap: skill({ type: 'teleport', ...limit }, fire('dart'), blast(9)) },
    });
    combat.addWall({ x1: 86, y1: -99, x2: 86, y2: 99 });
    combat.cast(hero({ radius: 8, solid: true }), 'leap', { at: { x: 90, y: 0 } });
    run(0.1);
    expect([...seen('spawn'), ...seen('blast')]).toMatchObject(Array(2).fill({ x: expect.closeTo(94) }));
  },
);

test.each(['cast', 'equip'])(
  'a volley leaves from where a teleport inside a swing has landed, with %s',
  (call) => {
    const swing = { type: 'melee_arc', radius: 100, effects: [{ type: 'teleport' }] };
    const { combat, hero, enemy, run, seen } = arena({
      projectiles: { dart: { path: { type: 'direction', speed: 200 } } },
      skills: { leap: { cooldown: 9, effects: [swing, fire('dart')] } },
    });
    enemy(80);
    combat[call](hero(), 'leap');
    run(0.1);
    expect(column(seen('spawn'), 'x')).toEqual([80]);
  },
);

test('a blast after a teleport to an actor still goes off on that actor', () => {
  const { combat, hero, enemy, run, seen } = arena({
    skills: { leap: skill({ type: 'teleport' }, blast(9)) },
  });
  const foe = enemy(200, 0, { z: 60 });
  combat.cast(hero(), 'leap', { target: foe });
  run(0.1);
  expect(seen('blast')).toMatchObject([{ x: 200, z: 60 }]);
});

test.each([{}, { maxGenerations: 2 }])(
  'a burst after a teleport with %j does not turn back as its caster walks on',
  (limit) => {
    const burst = { ...fire('dart'), count: 3, pattern: { type: 'burst', interval: 0.1 } };
    const { combat, hero, run, seen } = arena({
      projectiles: { dart: { path: { type: 'direction', speed: 200 } } },
      skills: { leap: skill({ type: 'teleport', ...limit }, burst) },
    });
    combat.cast(hero({ vx: 50 }), 'leap', { at: { x: 90, y: 0 } });
    run(0.3);
    expect(seen('spawn').map(({ projectile }) => combat.getProjectile(projectile).vx)).toEqual([
      200, 200, 200,
    ]);
  },
);

describe.each([{ box: { width: 16, depth: 32 }, radius: undefined }, { radius: 16 }])(
  'in a side view, %j',
  (body) => {
    const blink = (build, from, at) => {
      const { combat, hero } = arena({ skills: { blink: skill({ type: 'teleport' }) } });
      build(combat);
      const caster = hero({ ...body, ...from });
      combat.cast(caster, 'blink', { at });
      return combat.getActor(caster);
    };
    const floor = (fields) => (combat) => combat.addWall({ x1: -400, y1: 0, x2: 400, y2: 0, ...fields });
    const tiles = (combat) =>
      combat.setTiles({ tileSize: 16, x: -160, data: Array(3).fill(Array(30).fill(1)) });
    const standing = (x) => ({ x: expect.closeTo(x, 3), y: expect.closeTo(-16, 3) });

    test.each([-15, -5, 0])('stands on the floor under an aim at y = %d', (y) => {
      for (const build of [floor(), floor({ oneWay: { x: 0, y: -1 } }), tiles])
        for (const x of [40, 100]) expect(blink(build, { y: -16 }, { x, y })).toMatchObject(standing(x));
    });

    test('comes down on a one-way floor', () => {
      expect(blink(floor({ oneWay: { x: 0, y: -1 } }), { y: -90 }, { x: 0, y: -5 })).toMatchObject(
        standing(0),
      );
    });

    test('reaches an aim that has room, though its way there clips a corner', () => {
      const post = (combat) => combat.addWall({ x1: 80, y1: 10, x2: 80, y2: 99 });
      expect(blink(post, {}, { x: 100, y: 0 })).toMatchObject({ x: 100, y: 0 });
    });
  },
);

test.each([false, true])(
  'a shot down a narrow dead end leaves its caster on the near side (solid: %s)',
  (solid) => {
    // The passage is 8 wide, and runs along (0.6, 0.8) from 100 to its end at 200.
    const at = (along, across = 0) => [0.6 * along - 0.8 * across, 0.8 * along + 0.6 * across];
    const { combat, hero, run } = arena({
      projectiles: { pearl: { path: { type: 'direction', speed: 3000 }, onHit: [{ type: 'teleport' }] } },
    });
    const wall = ([x1, y1], [x2, y2], thickness) => combat.addWall({ x1, y1, x2, y2, thickness });
    wall(at(200, -900), at(200, 900), 0);
    for (const side of [-104, 104]) wall(at(100, side), at(200, side), 200);
    const owner = hero({ radius: 12, solid });
    combat.spawn('pearl', { x: 0, y: 0, owner, direction: { x: 3, y: 4 } });
    run(0.2);
    const { x, y } = combat.getActor(owner);
    // A solid body rests against the two corners of the mouth.
    const along = 0.6 * x + 0.8 * y;
    if (solid) expect(along).toBeCloseTo(100 - Math.sqrt(12 ** 2 - 4 ** 2));
    else expect(along).toSatisfy((distance) => distance > 170 && distance < 188.01);
  },
);

test('no aim on a corner of a tile ends in the rock', () => {
  const rows = ['########', '#....#.#', '#....#.#', '#......#', '#..##..#', '########'];
  const data = rows.map((row) => [...row].map((tile) => +(tile === '#')));
  const { combat, hero } = arena({ skills: { blink: skill({ type: 'teleport' }) } });
  combat.setTiles({ tileSize: 32, data });
  const isOpen = (x, y) => data[Math.floor(y / 32)]?.[Math.floor(x / 32)] === 0;
  const buried = [];
  for (let corner = 0; corner < 7 * 5; corner++) {
    const at = { x: 32 * (1 + (corner % 7)), y: 32 * (1 + Math.floor(corner / 7)) };
    const caster = hero({ x: 80, y: 112, radius: 10 });
    combat.cast(caster, 'blink', { at });
    const { x, y } = combat.getActor(caster);
    if (![-0.01, 0.01].some((dx) => isOpen(x + dx, y - 0.01) || isOpen(x + dx, y + 0.01))) buried.push(at);
  }
  expect(buried).toEqual([]);
});
