import { describe, expect, test } from 'vitest';
import { arena } from '../arena.ts';
import { blast, bolt, damage, fire, skill, trigger } from './data.ts';

const still = (fields) => bolt({ path: { type: 'homing', speed: 1e-3 }, lifetime: 9, ...fields });
const gun = (target = {}) => ({ cooldown: 9, target, effects: [fire('bolt')] });

/** So many enemies stand behind a wall along x = 100. */
function walled(count, data, options) {
  const scene = arena({ projectiles: { bolt: bolt(), seeker: still() }, ...data }, options);
  scene.combat.addWall({ x1: 100, y1: -1e5, x2: 100, y2: 1e5 });
  for (let i = 0; i < count; i++) scene.enemy(200 + (i % 30) * 5, Math.floor(i / 30) * 5, { radius: 1 });
  return scene;
}

const overspenders = ({ seen }) => seen('overflow').map(({ limit, refused }) => [limit, refused]);

describe('an equipped skill that finds nobody', () => {
  /** Seconds from the first tick's end, when an enemy steps into the open, to the shot of each of the last heroes. */
  function delays(scene, count = 1, last = count) {
    const heroes = Array.from({ length: count }, () => scene.hero());
    for (const hero of heroes) scene.combat.equip(hero, 'gun');
    scene.combat.step();
    scene.enemy(-900, 0, { radius: 1, health: 99 });
    scene.run(1);
    return heroes
      .slice(-last)
      .map((hero) => scene.seen('cast').find(({ caster }) => caster === hero).time - 1 / 60);
  }

  test('looks again in the next tick, if it ruled out few', () => {
    expect(delays(walled(60, { skills: { gun: gun() } }))).toEqual([0]);
  });

  test('waits its turn with a few others, at 50,000 actors a second', () => {
    const waits = delays(walled(2000, { skills: { gun: gun() } }), 3).map((delay) => delay + 1 / 60);
    expect(waits).toEqual([0.04, 0.08, 0.12].map((wait) => expect.closeTo(wait, 9)));
  });

  const WEAK = { 'target.health': { below: 999 } };

  test.each([
    ['cover', 800, gun(), 0.2],
    ['cover', 800, gun({ mode: 'random' }), 0.2],
    ["its target's if", 800, { ...gun({ if: WEAK }), effects: [damage(1)] }, 0.2],
    ['its own if', 800, { ...gun({ mode: 'weakest' }), if: WEAK, effects: [damage(1)] }, 0.2],
    ['cover', 4000, gun(), 0.5],
  ])('waits after %s has ruled out %i, and not in step with others', (_, count, settings, longest) => {
    // The first 13 make the queue longer than any of these waits.
    const scene = walled(count, { skills: { gun: settings } });
    const waits = delays(scene, 13 + 5, 5).map((delay) => delay + 1 / 60);
    expect(new Set(waits).size).toBe(5);
    expect(Math.min(...waits)).toBeGreaterThanOrEqual(longest / 2);
    expect(Math.max(...waits)).toBeLessThanOrEqual(longest);
  });

  test('waits for the readings behind a stat too', () => {
    // The stat and its 15 lines are 16 readings, so 200 actors count as 800.
    const stats = Array.from({ length: 15 }, () => ({ stat: 'armor', add: { per: { 'self.health': 1 } } }));
    const target = { if: { 'target.stat.armor': false } };
    const scene = arena({
      modifiers: { hide: { stats } },
      skills: { gun: { ...gun(target), effects: [damage(1)] } },
    });
    for (let i = 0; i < 200; i++) scene.combat.addModifier(scene.enemy(200, i, { radius: 1 }), 'hide');
    const wait = delays(scene, 14, 1)[0] + 1 / 60;
    expect(wait).toBeGreaterThanOrEqual(0.1);
    expect(wait).toBeLessThanOrEqual(0.2);
  });
});

test('a homing shot that finds nobody waits longer too', () => {
  const scene = walled(800);
  // The first 13 make the queue longer than its wait.
  const shot = Array.from({ length: 14 }, () => scene.shoot('seeker'))[13];
  scene.combat.step();
  scene.enemy(0, 50, { radius: 1 });
  // It is 0.1 s, and from half to all of 800 × 0.25 ms.
  scene.run(0.15);
  expect(scene.combat.getProjectile(shot).direction.y).toBe(0);
  scene.run(0.2);
  expect(scene.combat.getProjectile(shot).direction.y).toBeGreaterThan(0);
});

test('a homing shot is not held up by a few actors behind cover', () => {
  const firstTurn = (count) => {
    const scene = walled(count, {}, { tickRate: 10 });
    const shot = scene.shoot('seeker');
    scene.combat.step();
    scene.enemy(0, 50, { radius: 1 });
    while (scene.combat.getProjectile(shot).direction.y === 0) scene.combat.step();
    return scene.combat.tick;
  };
  expect([firstTurn(0), firstTurn(30)]).toEqual([2, 2]);
});

test('a search for direct effects pays for no lines of sight', () => {
  const skills = { zap: { ...gun({ mode: 'weakest' }), effects: [damage(1)] } };
  const scene = walled(900, { skills }, { procBudget: 1 });
  const hero = scene.hero();
  for (let i = 0; i < 30; i++) scene.combat.equip(hero, 'zap', { slot: `${i}` });
  scene.combat.step();
  expect([scene.seen('damage').length, overspenders(scene)]).toEqual([30, []]);
});

test('an equipped skill that its own if rules out makes no search', () => {
  const skills = { gun: { ...gun(), if: { 'self.healthShare': { below: 0.5 } } } };
  const scene = walled(900, { skills }, { procBudget: 1 });
  const hero = scene.hero({ health: 10 });
  for (let i = 0; i < 30; i++) scene.combat.equip(hero, 'gun', { slot: `${i}` });
  scene.combat.step();
  expect(overspenders(scene)).toEqual([]);
  scene.combat.damage(hero, 6);
  scene.combat.step();
  expect(overspenders(scene)).toEqual([['procBudget', 0]]);
});

// A tick may overspend its budget of 1 by 8,192 unannounced.
describe.each([
  [0, []],
  [1, [['procBudget', 0]]],
])('with %i more', (more, expected) => {
  test('than 18 onEntry zones over 900 actors behind cover', () => {
    const zone = { type: 'ground_zone', to: 'self', radius: 999, duration: 9, interval: 1, onEntry: true };
    const scene = walled(900, { skills: { pool: skill({ ...zone, effects: [] }) } }, { procBudget: 1 });
    const hero = scene.hero();
    for (let i = 0; i < 18 + more; i++) scene.combat.cast(hero, 'pool');
    scene.combat.step();
    expect(overspenders(scene)).toEqual(expected);
  });

  // Each costs 450 for its arcs and 56 for rating. The throw reaches 150.
  test('than 16 lobs at 900 actors out of reach', () => {
    const rock = { path: { type: 'ballistic', speed: 150, gravity: 150 } };
    const lob = { ...gun(), effects: [fire('rock', { lobber: true })] };
    const scene = arena({ projectiles: { rock }, skills: { lob } }, { procBudget: 1 });
    for (let i = 0; i < 900; i++) scene.enemy(200 + (i % 30), Math.floor(i / 30));
    const hero = scene.hero();
    for (let i = 0; i < 16 + more; i++) scene.combat.equip(hero, 'lob', { slot: `${i}` });
    scene.combat.step();
    expect(overspenders(scene)).toEqual(expected);
  });
});

// 900 actors behind cover cost 300, or 356 if they are rated, and a tick may overspend its budget of 1 by 8,192 unannounced.
describe.each([
  [23, []],
  [30, [['procBudget', 0]]],
])('%i searches past a crowd behind cover', (count, expected) => {
  test.each(['closest', 'weakest'])('by %s-first skills', (mode) => {
    const scene = walled(900, { skills: { gun: gun({ mode }) } }, { procBudget: 1 });
    const hero = scene.hero();
    for (let i = 0; i < count; i++) scene.combat.equip(hero, 'gun', { slot: `${i}` });
    scene.combat.step();
    expect(overspenders(scene)).toEqual(expected);
  });

  test('by homing shots', () => {
    const scene = walled(900, {}, { procBudget: 1 });
    const owner = scene.hero();
    for (let i = 0; i < count; i++) scene.shoot('seeker', { owner });
    scene.combat.step();
    expect(overspenders(scene)).toEqual(expected);
  });

  test('by chaining shots', () => {
    const projectiles = { bolt: bolt({ chains: 1, chainRange: 999 }) };
    const scene = walled(900, { projectiles }, { procBudget: 1 });
    const owner = scene.hero();
    scene.enemy(5, 0, { radius: 1 });
    for (let i = 0; i < count; i++) scene.shoot('bolt', { owner });
    scene.combat.step();
    expect(overspenders(scene)).toEqual(expected);
  });
});

test.each([
  ['blast', blast(999, damage(1)), 30],
  ['lightning', { type: 'chain_lightning', range: 999, jumps: 1, effects: [damage(1)] }, 90],
])("a proc's %s pays for the actors behind cover", (_, effect, count) => {
  const skills = { tap: skill(), echo: skill(effect) };
  const scene = walled(count, { skills, modifiers: { item: trigger('cast', 'echo') } }, { procBudget: 60 });
  const hero = scene.hero();
  scene.combat.addModifier(hero, 'item');
  for (let i = 0; i < 6; i++) scene.combat.cast(hero, 'tap');
  scene.run(0.2);
  // Each costs a little over 30, so two fit in a tick.
  const echoes = scene.seen('cast').filter((cast) => cast.skill === 'echo');
  expect(echoes.map(({ tick }) => tick)).toEqual([1, 1, 2, 2, 3, 3]);
});

describe('an equipped skill that casts many times in a tick', () => {
  const nova = { ...blast(9, damage(1)), to: 'self' };

  function hitsInFirstTick(settings, restores = false) {
    const scene = arena({ skills: { nova: settings } }, { procBudget: 1 });
    scene.combat.equip(scene.hero(), 'nova');
    scene.enemy(0, 5);
    if (restores) {
      const start = scene.combat.snapshot();
      scene.combat.step();
      scene.combat.restore(start);
    }
    const before = scene.seen('damage').length;
    scene.combat.step();
    return scene.seen('damage').length - before;
  }

  // The fifth cast uses up the budget.
  test.each([
    ['haste', { cooldown: 1e-3, effects: [nova] }],
    ['refunds', { cooldown: 9, effects: [nova, { type: 'refund', seconds: 9 }] }],
    ['haste, with a windup', { cooldown: 1e-3, windup: 1e-4, effects: [nova] }],
  ])('by %s has four casts free', (_, settings) => {
    expect([hitsInFirstTick(settings), hitsInFirstTick(settings, true)]).toEqual([5, 5]);
  });

  test('has four more in the next', () => {
    const scene = arena({ skills: { nova: { cooldown: 1 / 240, effects: [nova] } } }, { procBudget: 1 });
    scene.combat.equip(scene.hero(), 'nova');
    scene.enemy(0, 5);
    scene.run(1);
    expect(scene.seen('damage')).toHaveLength(240);
  });
});

describe('a skill with many targets', () => {
  const zap = (target) => ({ cooldown: 9, target, effects: [damage(1)] });

  // Enemy i stands at x = 100 + 10i with health 50 + (7i mod 40), so that no two are alike.
  test.each([
    ['closest', (i) => i],
    ['furthest', (i) => -i],
    ['weakest', (i) => (7 * i) % 40],
    ['strongest', (i) => -((7 * i) % 40)],
  ])('takes the %s in order, however many it takes', (mode, rankOf) => {
    for (const count of [5, 30]) {
      const scene = arena({ skills: { zap: zap({ mode, count }) } });
      const places = Array.from({ length: 40 }, (_, i) => i);
      const enemies = places.map((i) => scene.enemy(100 + 10 * i, 0, { health: 50 + ((7 * i) % 40) }));
      scene.combat.cast(scene.hero(), 'zap');
      scene.combat.step();
      const best = places.toSorted((a, b) => rankOf(a) - rankOf(b)).slice(0, count);
      expect(scene.seen('damage').map(({ target }) => target)).toEqual(best.map((i) => enemies[i]));
    }
  });

  test('takes those at one distance in the order in which they were added, whatever the rounding', () => {
    const scene = arena({ skills: { zap: zap({ count: 30 }) } });
    const ring = Array.from({ length: 40 }, (_, i) => scene.enemy(300 * Math.cos(i), 300 * Math.sin(i)));
    scene.combat.cast(scene.hero(), 'zap');
    scene.combat.step();
    expect(scene.seen('damage').map(({ target }) => target)).toEqual(ring.slice(0, 30));
  });

  test('passes over those behind cover', () => {
    const scene = walled(50, { skills: { gun: gun({ mode: 'furthest', count: 30 }) } });
    for (const y of [-50, 0, 50]) scene.enemy(-100, y);
    scene.combat.cast(scene.hero(), 'gun');
    expect(scene.combat.projectileCount).toBe(3);
  });

  test('pays nothing in a preview', () => {
    const scene = walled(1800, { skills: { gun: gun({ count: 16 }) } }, { procBudget: 1 });
    const hero = scene.hero();
    for (let i = 0; i < 16; i++) scene.enemy(-900, 20 * i);
    const before = scene.combat.hash();
    scene.combat.previewCast(hero, 'gun', { seconds: 0.1 });
    expect(scene.combat.hash()).toBe(before);
  });

  // Each search costs 56 for rating 900 and 300 for their cover. The first is free, as the cast is by hand.
  test.each([
    [23, []],
    [24, [['procBudget', 0]]],
  ])('pays for its further targets in each of %i casts', (casts, expected) => {
    const skills = { gun: { ...gun({ mode: 'weakest', count: 2 }), cooldown: 0 } };
    const scene = walled(900, { skills }, { procBudget: 1 });
    const [hero, target] = [scene.hero(), scene.enemy(-100, 0)];
    for (let i = 0; i < casts; i++) scene.combat.cast(hero, 'gun', { target });
    scene.combat.step();
    expect(overspenders(scene)).toEqual(expected);
  });
});

describe('zones over 900 actors', () => {
  function pools(count, stacks, options) {
    const zone = {
      type: 'ground_zone',
      to: 'self',
      radius: 999,
      duration: 9,
      interval: 1,
      stacks,
      effects: [],
    };
    const scene = arena({ skills: { pool: skill(zone) } }, options);
    for (let i = 0; i < 900; i++) scene.enemy(200 + (i % 30) * 5, Math.floor(i / 30) * 5, { radius: 1 });
    const hero = scene.hero();
    for (let i = 0; i < count; i++) scene.combat.cast(hero, 'pool');
    scene.run(1.5);
    return scene;
  }

  test.each([
    [27, []],
    [28, [['procBudget', 0]]],
  ])('that are cast by hand are reported beyond 24,576 turns in a tick: %i', (count, expected) => {
    expect(overspenders(pools(count, true, { procBudget: 1 }))).toEqual(expected);
  });

  test('are not reported within a larger budget', () => {
    expect(overspenders(pools(28, true, { procBudget: 28 * 900 }))).toEqual([]);
  });

  // The first costs 900 and each other 112.
  test.each([
    [210, []],
    [215, [['procBudget', 0]]],
  ])('that do not stack cost an eighth for an actor that has had its turn: %i', (count, expected) => {
    expect(overspenders(pools(count, false, { procBudget: 1 }))).toEqual(expected);
  });
});
