import { query } from 'bitecs';
import { describe, expect, it } from 'vitest';
import { addBat, addHero, CHASER, fightOf, listen, run } from './tools.ts';

const CONTENT = {
  pickups: {
    gem: { radius: 4 },
    heart: { radius: 4, effects: [{ type: 'heal', amount: [5, 9] }] },
    spark: { radius: 4, lifetime: 0.5 },
  },
  skills: { spill: { effects: [{ type: 'drop', pickup: 'gem', count: 3, to: 'self' }] } },
  modifiers: {
    rich: { triggers: [{ on: 'death', skill: 'spill' }] },
    magnet: { stats: [{ stat: 'pickupRadius', increase: 1 }] },
  },
  actors: { bat: { ...CHASER, modifiers: ['rich'] } },
};

function start(options, content = CONTENT) {
  const combat = fightOf(content, options);
  const hero = addHero(combat, { pickupRadius: 30, health: 10, maxHealth: 100 });
  return { combat, hero, taken: listen(combat, 'pickup') };
}

it('a flood of drops is reported, and loses none', () => {
  const effects = [{ type: 'drop', pickup: 'gem', count: 1000 }];
  const skills = { plunder: { effects: [{ type: 'aoe_finish', radius: 999, effects }] } };
  const { combat, hero } = start({ procBudget: 1 }, { ...CONTENT, skills: { ...CONTENT.skills, ...skills } });
  const overflows = listen(combat, 'overflow');
  // They cost 250 each, and a tick may overspend by 8,192 unannounced.
  for (let i = 0; i < 33; i++) addBat(combat, 500, 20 * i);
  combat.cast(hero, 'plunder', { at: { x: 0, y: 0 } });
  combat.step();
  expect(overflows).toMatchObject([{ limit: 'procBudget', refused: 0, skill: 'plunder' }]);
  expect(combat.livePickups('gem')).toHaveLength(33_000);
});

it.each([
  [32_000, 0],
  [33_000, 1],
])('collecting %i pickups at once sends %i overflow, and loses none', (count, reports) => {
  const { combat, hero, taken } = start(
    { procBudget: 1 },
    { pickups: { gem: { radius: 1, flightTime: 0 } } },
  );
  const overflows = listen(combat, 'overflow');
  // They cost a quarter each, and a tick may overspend by 8,192 unannounced.
  for (let i = 0; i < count; i++) combat.drop('gem', { x: 0, y: 0 });
  combat.step();
  expect(overflows).toMatchObject(Array(reports).fill({ limit: 'procBudget', refused: 0, actor: hero }));
  expect(taken).toHaveLength(count);
});

describe('a pickup', () => {
  it('flies to whoever it comes within reach of, runs its effects on them and sends one event', () => {
    const { combat, hero, taken } = start({ tickRate: 20 });
    const near = combat.drop('heart', { x: 44, y: 0, level: 2 });
    const far = combat.drop('heart', { x: 45, y: 0 });
    const way = [];
    run(combat, 1, () => void way.push(combat.getPickup(near)?.x));

    expect(way.slice(0, 5).map((x) => x && +x.toFixed(6))).toEqual([35.2, 26.4, 17.6, 8.8, undefined]);
    expect(taken).toMatchObject([
      { pickup: 'heart', name: 'heart', collector: hero, projectile: near, x: 0 },
    ]);
    expect(combat.getActor(hero).health).toBe(19);
    expect(combat.pickups()).toMatchObject([{ pickup: far, name: 'heart', x: 45, collector: undefined }]);
  });

  it('is caught from anywhere along a fast way, and catches its collector up', () => {
    const { combat, hero, taken } = start();
    combat.updateActor(hero, { vx: 60_000 });
    combat.drop('gem', { x: 500, y: 40 });
    run(combat, 0.5);
    expect(taken).toHaveLength(1);
  });

  it('goes to the nearer of two, and lies down again if that one dies', () => {
    const { combat, hero, taken } = start();
    const rival = addHero(combat, { x: 70, pickupRadius: 30, health: 1 });
    const gem = combat.drop('gem', { x: 40, y: 0 });
    combat.step();
    expect(combat.getPickup(gem).collector).toBe(rival);
    combat.damage(rival, 1);
    run(combat, 1);
    expect(taken).toMatchObject([{ collector: hero }]);
  });

  it('is reached from further with the pickupRadius stat, unless the content has that name for its own', () => {
    const counts = [CONTENT, { ...CONTENT, stats: ['pickupRadius'] }].map((content) => {
      const { combat, hero, taken } = start({}, content);
      for (const x of [74, 75]) combat.drop('gem', { x, y: 0 });
      combat.addModifier(hero, 'magnet');
      run(combat, 1);
      return taken.length;
    });
    expect(counts).toEqual([1, 0]);
  });

  it('lies for its lifetime, and can be removed', () => {
    const { combat } = start();
    const [spark, gem] = ['spark', 'gem'].map((name) => combat.drop(name, { x: 200, y: 0 }));
    expect(run(combat, 9, () => !combat.getPickup(spark))).toBe(0.5);
    combat.removePickup(gem);
    combat.removePickup(gem);
    expect(combat.pickups()).toEqual([]);
  });

  it('is left where an actor dies, and is read as shots are', () => {
    const { combat } = start();
    combat.drop('spark', { x: 200, y: 0 });
    combat.damage(addBat(combat, 300, 40), 99);
    const { Position, Pickup, Live } = combat.components;
    expect(
      [...combat.livePickups('gem')].map((gem) => [Position.x[gem], Position.y[gem], Pickup.radius[gem]]),
    ).toEqual(Array(3).fill([300, 40, 4]));
    expect(query(combat.world, [Live, Pickup])).toHaveLength(4);
  });

  it('is refused at maxPickups, which overflow reports', () => {
    const { combat } = start({ maxPickups: 2 });
    const overflows = listen(combat, 'overflow');
    combat.damage(addBat(combat, 300, 40), 99);
    expect(combat.drop('gem', { x: 0, y: 0 })).toBeUndefined();
    combat.step();
    expect(overflows).toMatchObject([{ limit: 'maxPickups', refused: 2 }]);
  });
});

it.each([0, 1])('collects a drop in the tick in which it falls, with %i other pickups about', (others) => {
  const { combat, hero, taken } = start(
    {},
    {
      pickups: { gem: { radius: 1, flightTime: 0 } },
      skills: { spill: { windup: 6.5 / 60, effects: [{ type: 'drop', pickup: 'gem' }] } },
    },
  );
  if (others > 0) combat.drop('gem', { x: 1e6, y: 0 });
  combat.cast(hero, 'spill');
  run(combat, 1);
  expect(taken.map(({ tick }) => tick)).toEqual([7]);
});

it('follows the ground that it lies on, and stays aloft if it was', () => {
  const { combat, hero } = start(
    {},
    {
      ...CONTENT,
      skills: { ...CONTENT.skills, dig: { effects: [{ type: 'crater', radius: 90, depth: 80 }] } },
    },
  );
  const level = (height) => combat.setTerrain({ heights: new Float64Array(901).fill(height), spacing: 1 });
  level(100);
  const gems = [{ x: 300 }, { x: 300, z: 150 }, { x: 800 }].map((place) =>
    combat.drop('gem', { y: 0, ...place }),
  );
  const heights = () => gems.map((gem) => combat.getPickup(gem).z);
  combat.cast(hero, 'dig', { at: { x: 300, y: 0 } });
  expect(heights()).toEqual([20, 150, 100]);
  level(200);
  expect(heights()).toEqual([200, 200, 200]);
});

describe('what is dropped in the air', () => {
  const hill = (combat) => combat.setTerrain({ heights: [0, 10, 20], spacing: 300 });
  const crate = (height) => (combat) => combat.addBox({ x: 300, y: 0, width: 40, depth: 40, height });
  const rock = (combat) => combat.setTiles({ x: 290, y: -10, tileSize: 20, data: [[1]] });

  it.each([
    ['on the flat ground', () => {}, 0, 60, 0],
    ['on the terrain, wherever its collector is', hill, 50, 60, 10],
    ['on top of a box', crate(25), 0, 60, 25],
    ['at the foot of a box that it is in', crate(undefined), 0, 60, 0],
    ['at the foot of a tile that it is in', rock, 0, 60, 0],
    [
      'on the ground, though its collector is on a box',
      (combat) => combat.addBox({ x: 0, y: 0, width: 40, depth: 40, height: 60 }),
      60,
      80,
      0,
    ],
    [
      "on its collector's storey, over a box on the one below",
      (combat) => combat.addBox({ x: 0, y: 0, width: 40, depth: 40, height: 30 }),
      200,
      200,
      200,
    ],
    ["on its collector's storey, with no terrain", () => {}, 100, 160, 100],
    ['where it is, on a storey below its collector', () => {}, 200, 100, 100],
    ['where it is, on a storey below 0', () => {}, -100, -100, -100],
  ])('lies %s', (_, build, heroZ, batZ, z) => {
    const { combat, hero } = start();
    combat.updateActor(hero, { z: heroZ });
    build(combat);
    combat.damage(addBat(combat, 300, 0, { z: batZ, passesWalls: true }), 99);
    expect(combat.pickups().map((gem) => gem.z)).toEqual(Array(3).fill(expect.closeTo(z, 6)));
  });

  it('falls if its collector dies on the way, but hangs where the game puts it', () => {
    const { combat } = start();
    const bird = addHero(combat, { x: 300, z: 60, pickupRadius: 30, health: 1 });
    const gems = [330, 600].map((x) => combat.drop('gem', { x, y: 0, z: 60 }));
    combat.step();
    combat.damage(bird, 1);
    run(combat, 1);
    expect(gems.map((gem) => combat.getPickup(gem).z)).toEqual([0, 60]);
  });
});
