import { describe, expect, test } from 'vitest';
import { arena } from '../arena.ts';

const crater = { type: 'crater', radius: 30 };
const zone = {
  type: 'ground_zone',
  radius: 25,
  duration: 9,
  interval: 1,
  effects: [{ type: 'damage', amount: 10 }],
};
const shell = (fields) => ({
  type: 'fire',
  projectile: 'shell',
  pattern: { type: 'scatter', radius: 0 },
  ...fields,
});
const SPOT = { at: { x: 500, y: 0 } };

/** A profile that is level at a height of 100. A shell casts each of `onDespawn`. */
function range(effects, ...onDespawn) {
  const follows = onDespawn.map((each, i) => [`then${i}`, { effects: each }]);
  const fight = arena({
    projectiles: {
      shell: { path: { type: 'arc_mortar' }, onDespawn: follows.map(([skill]) => ({ skill })) },
    },
    skills: { attack: { effects }, ...Object.fromEntries(follows) },
  });
  fight.combat.setTerrain({ heights: Array(201).fill(100), spacing: 5 });
  fight.combat.cast(fight.hero({ x: 100 }), 'attack', SPOT);
  return fight;
}

test.each([0.2, 1.5])('each shell of a burst, %d s apart, lands in the crater of the last', (interval) => {
  const pattern = [
    { type: 'burst', interval },
    { type: 'scatter', radius: 0 },
  ];
  const { run, seen } = range([shell({ count: 3, pattern })], [crater]);
  run(5);
  expect(seen('despawn').map(({ z }) => z)).toEqual([100, 70, 40]);
});

test.each([
  ['a shell digs first', [shell()], [[crater, zone]]],
  ['a shell digs in another skill', [shell()], [[crater], [zone]]],
  ['a shell digs afterwards', [shell()], [[zone, crater]]],
  ['a cast at a point digs first', [crater, zone], []],
])('a zone lies in the crater when %s', (_, effects, onDespawn) => {
  const { combat, enemy, run } = range(effects, ...onDespawn);
  const foe = enemy(510, 0, { radius: 1, health: 100 });
  run(2.5);
  expect(combat.zones()).toMatchObject([{ z: 70 }]);
  expect(combat.getActor(foe).health).toBe(onDespawn.length > 0 ? 90 : 80);
});

test('a zone in the air stays there over a crater', () => {
  const { combat, hero } = range([zone, crater]);
  combat.cast(hero(), 'attack', { at: { x: 800, y: 0, z: 110 } });
  expect(combat.zones().map(({ z }) => z)).toEqual([70, 110]);
});

test.each([
  ['before', (pit) => [[zone, pit, pit]], 1],
  ['after', (pit) => [[pit, zone]], 1],
  ["by a shell's second skill, after", (pit) => [[shell()], [pit], [zone]], 2],
])('a zone that is laid %s a narrow pit is dug covers its floor and its rim', (_, effects, seconds) => {
  const { combat, enemy, run } = range(...effects({ ...crater, radius: 10, depth: 50 }));
  const foes = [500, 520].map((x) => enemy(x, 0, { radius: 1, health: 100 }));
  run(seconds);
  expect(foes.map((foe) => combat.getActor(foe).health)).toEqual([90, 90]);
});

test('an aura reaches up no cliff for a crater where it was cast', () => {
  const { combat, hero, enemy, run } = arena({
    skills: { glow: { effects: [{ ...zone, type: 'aura' }] }, dig: { effects: [{ ...crater, depth: 50 }] } },
  });
  combat.setTerrain({ heights: Array.from({ length: 201 }, (_, i) => (i < 160 ? 100 : 160)), spacing: 5 });
  const [bearer, foe] = [hero({ x: 500 }), enemy(805, 0, { radius: 1, health: 100 })];
  combat.cast(bearer, 'glow', SPOT);
  combat.updateActor(bearer, { x: 790 });
  combat.cast(bearer, 'dig', SPOT);
  run(1);
  expect(combat.getActor(foe).health).toBe(100);
});

describe('beside a cliff', () => {
  const pit = { ...crater, radius: 10, depth: 50 };

  /** The ground is at 100, and at 160 from x = 800, where the foe stands. */
  function underCliff(data) {
    const fight = arena(data);
    fight.combat.setTerrain({
      heights: Array.from({ length: 201 }, (_, i) => (i < 160 ? 100 : 160)),
      spacing: 5,
    });
    const foe = fight.enemy(805, 0, { radius: 1, health: 100 });
    return { ...fight, foeHealth: () => fight.combat.getActor(foe).health };
  }

  test.each([
    ['an aura', { ...zone, type: 'aura' }],
    ['a zone at the caster', { ...zone, to: 'self' }],
  ])('%s does not reach the top for a crater that its skill dug elsewhere', (_, effect) => {
    const { combat, hero, run, foeHealth } = underCliff({ skills: { glow: { effects: [pit, effect] } } });
    combat.cast(hero({ x: 790 }), 'glow', SPOT);
    run(1);
    expect([combat.zones().length, foeHealth()]).toEqual([1, 100]);
  });

  test.each([
    ['an area', { type: 'aoe_finish', radius: 100, effects: [zone] }],
    ['a chain', { type: 'chain_lightning', range: 700, jumps: 0, effects: [zone] }],
    ['a skill that picks its own target', { type: 'cast', skill: 'lay', retarget: true }],
  ])('a zone that %s lays on a victim does not reach the top for a crater elsewhere', (_, effect) => {
    const { combat, hero, enemy, run, foeHealth } = underCliff({
      skills: { attack: { effects: [pit, effect] }, lay: { target: {}, effects: [zone] } },
    });
    enemy(790, 0, { radius: 1 });
    combat.cast(hero({ x: 600 }), 'attack', { at: { x: 700, y: 0 } });
    run(1);
    expect([combat.zones().map(({ x }) => x), foeHealth()]).toEqual([[790], 100]);
  });

  test('a zone that falls from where a wall stopped its flask does not reach the top', () => {
    const { combat, hero, run, foeHealth } = underCliff({
      projectiles: {
        flask: { path: { type: 'ballistic', speed: 200, gravity: 10 }, onDespawn: [{ skill: 'pool' }] },
      },
      skills: { pool: { effects: [{ ...zone, passesWalls: true }] } },
    });
    combat.addWall({ x1: 790, y1: -50, x2: 790, y2: 50 });
    combat.spawn('flask', {
      x: 750,
      y: 0,
      z: 190,
      owner: hero({ x: 700 }),
      velocity: { x: 200, y: 0, z: 0 },
    });
    run(1.5);
    expect([combat.zones()[0].z, foeHealth()]).toEqual([100, 100]);
  });
});

test('a crater leaves a zone that is far away where it is, even under the ground', () => {
  const { combat, hero } = arena({ skills: { lay: { effects: [zone] }, dig: { effects: [crater] } } });
  combat.setTerrain({ heights: Array(201).fill(100), spacing: 5 });
  combat.cast(hero(), 'lay', { at: { x: 100, y: 0, z: 20 } });
  combat.cast(hero(), 'dig', SPOT);
  expect(combat.zones()).toMatchObject([{ z: 20 }]);
});

test('new ground lifts a zone that it would bury', () => {
  const { combat } = range([zone]);
  combat.setTerrain({ heights: [150, 150], spacing: 1000 });
  expect(combat.zones()).toMatchObject([{ z: 150 }]);
});

test('a windup goes off in the crater that has been dug meanwhile', () => {
  const { combat, hero, run } = arena({
    skills: { slow: { windup: 1, effects: [zone] }, dig: { effects: [crater] } },
  });
  combat.setTerrain({ heights: Array(201).fill(100), spacing: 5 });
  for (const skill of ['slow', 'dig']) combat.cast(hero(), skill, SPOT);
  run(1);
  expect(combat.zones()).toMatchObject([{ z: 70 }]);
});

describe('along a profile', () => {
  function misses(pattern) {
    const { run, seen } = range([shell({ count: 400, pattern })]);
    run(2);
    expect(new Set(seen('despawn').map(({ y }) => y))).toEqual(new Set([0]));
    return seen('despawn').map(({ x }) => x - 500);
  }
  const share = (numbers, test) => numbers.filter(test).length / numbers.length;

  test('scatter keeps to the line, on both sides and beyond its `minRadius`', () => {
    const offsets = misses({ type: 'scatter', radius: 60, minRadius: 40 });
    expect(share(offsets, (x) => Math.abs(x) >= 40 && Math.abs(x) <= 60)).toBe(1);
    expect(share(offsets, (x) => x > 0)).toBeCloseTo(0.5, 1);
  });

  test('rain falls evenly', () => {
    expect(share(misses({ type: 'rain', radius: 60 }), (x) => Math.abs(x) < 30)).toBeCloseTo(0.5, 1);
  });
});
