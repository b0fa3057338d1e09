import { describe, expect, test } from 'vitest';
import { arena } from '../arena.ts';
import { blast, bolt, damage, fire, skill, trigger } from './data.ts';

/** A tick that overspends by more than this says so. */
const MOST_UNREPORTED = 8192;
const still = { type: 'direction', speed: 0 };

/** Enemies that cannot die stand on one spot, and the hero at the origin. */
function pile(data, size, options, x = 0) {
  const scene = arena(data, options);
  const hero = scene.hero();
  const enemies = Array.from({ length: size }, () => scene.enemy(x, 0, { radius: 9 }));
  return { ...scene, hero, enemies };
}

/** `overflowAt` plays a tick under a budget. The tick must cost exactly so many units. */
function expectCost(units, overflowAt) {
  expect(overflowAt(units - MOST_UNREPORTED - 1)).toMatchObject([{ limit: 'procBudget', refused: 0 }]);
  expect(overflowAt(units - MOST_UNREPORTED)).toEqual([]);
}

describe.each(['plain', 'simd'])('a shot costs 1 for each 16 actors in its way, on %s kernels', (kernels) => {
  const volley = (fields, shots, size) => (procBudget) => {
    const scene = pile({ projectiles: { dart: bolt(fields) } }, size, { procBudget, kernels });
    for (let i = 0; i < shots; i++) scene.shoot('dart', { owner: scene.hero });
    scene.combat.step();
    for (const { actor } of scene.seen('overflow')) expect(actor).toBe(scene.hero);
    return scene.seen('overflow');
  };

  test('though it stops at the first', () => expectCost(900 * 10, volley({}, 900, 175)));

  test('and nothing for 15', () => expect(volley({}, 9000, 15)(1)).toEqual([]));

  test('again when it chains', () => {
    // It then passes over the one that it has hit.
    expectCost(500 * (10 + 9), volley({ chains: 1, chainRange: 9 }, 500, 160));
  });

  test('again for each fork', () => {
    // A fork and its hit cost 2.
    expectCost(300 * (10 + 2 * (9 + 2)), volley({ forks: 1 }, 300, 160));
  });
});

test('shots from each victim of a blast are paid for one by one, and the rest wait', () => {
  const data = {
    projectiles: { dart: bolt({ path: still }) },
    skills: { burst: { cooldown: 9, effects: [blast(9, fire('dart'))] } },
  };
  const { combat, hero, seen, run } = pile(data, 65, { procBudget: 50 });
  combat.equip(hero, 'burst');
  combat.step();
  // A shot costs 1, and the 64 others in its way 4.
  expect(seen('spawn')).toHaveLength(10);
  run(1);
  expect([seen('hit').length, seen('overflow')]).toEqual([65, []]);
});

describe('a proc', () => {
  const BUDGET = 60;

  /** How many of 200 waiting procs run in one tick, with the pile 50 away. */
  function procsInOneTick(proc, size) {
    const data = {
      skills: { proc, jab: skill(damage(1)) },
      modifiers: { charm: trigger('hit', 'proc', { retarget: true }) },
    };
    const { combat, hero, enemies, seen } = pile(data, size, { procBudget: BUDGET }, 50);
    combat.addModifier(hero, 'charm');
    for (let i = 0; i < 200; i++) combat.cast(hero, 'jab', { target: enemies[0] });
    combat.step();
    combat.step();
    return seen('cast').filter((event) => event.skill === 'proc' && event.tick === 2).length;
  }

  test('that jumps to the nearest actor pays 1 more for each 32 in its pile', () => {
    const arc = skill({ type: 'chain_lightning', range: 99, jumps: 1, effects: [damage(1)] });
    // The cast and its two victims cost 3, and only the second is searched for.
    expect([31, 32, 95].map((size) => procsInOneTick(arc, size))).toEqual([
      BUDGET / 3,
      BUDGET / 4,
      BUDGET / 5,
    ]);
  });

  test('that picks the nearest actor pays the same', () => {
    const glare = { target: { range: 99 }, effects: [damage(1)] };
    expect([31, 32, 95].map((size) => procsInOneTick(glare, size))).toEqual([BUDGET, BUDGET / 2, BUDGET / 3]);
  });

  test('that is a beam pays 1 more for each 16 beyond the last that it pierces', () => {
    const ray = skill({ type: 'beam', length: 99, pierce: 2, effects: [damage(1)] });
    expect([17, 18, 49].map((size) => procsInOneTick(ray, size))).toEqual([
      BUDGET / 3,
      BUDGET / 4,
      BUDGET / 5,
    ]);
  });
});

test('a follow-on shot that homes on an actor in a pile pays 1 more for each 32 there', () => {
  const data = {
    projectiles: { mote: bolt({ path: { type: 'homing', speed: 1, turnDegreesPerSecond: 90 } }) },
    skills: { own: skill(fire('mote', { count: 800 })), proc: skill({ type: 'cast', skill: 'own' }) },
  };
  expectCost(800 * (0.5 + 12), (procBudget) => {
    const { combat, hero, enemy, seen } = pile(data, 12 * 32, { procBudget }, 50);
    const prey = enemy(500);
    combat.cast(hero, 'proc', { target: prey });
    combat.step();
    combat.removeActor(prey);
    combat.step();
    return seen('overflow');
  });
});

test('a preview through a pile costs nothing', () => {
  const [previewed, untouched] = [true, false].map((isPreviewed) => {
    const data = { projectiles: { dart: bolt() }, skills: { fan: skill(fire('dart', { count: 900 })) } };
    const { combat, hero, seen } = pile(data, 175, { procBudget: 1 });
    if (isPreviewed) expect(combat.previewCast(hero, 'fan', { at: { x: 9, y: 0 } })).toHaveLength(900);
    combat.cast(hero, 'fan', { at: { x: 9, y: 0 } });
    const before = combat.hash();
    combat.clear();
    combat.step();
    return [before, combat.hash(), seen('overflow')];
  });
  expect(previewed).toEqual(untouched);
  expect(previewed[2]).toEqual([]);
});
