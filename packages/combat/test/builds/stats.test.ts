import { describe, expect, test } from 'vitest';
import { arena, EAST, RATES } from '../arena.ts';
import { apply, blast, bolt, column, damage, fire, round, skill, stat } from './data.ts';

/** A hero who holds every modifier of the content once. */
function build(data, options) {
  const scene = arena(data, options);
  const hero = scene.hero();
  for (const name of Object.keys(data.modifiers ?? {})) scene.combat.addModifier(hero, name);
  return { ...scene, hero };
}

describe('the formula', () => {
  const modifiers = {
    flat: stat('damage', { add: 20 }),
    half: stat('damage', { increase: 0.5 }),
    more: stat('damage', { multiply: 1.5 }),
    extra: stat('damage', { multiply: 1.2 }),
    boots: stat('moveSpeed', { add: 1 }),
  };

  test('100 with add 20, two increases of 0.5, and multipliers of 1.5 and 1.2 is 432', () => {
    const { combat, hero, enemy, seen } = build({ modifiers, skills: { hit: skill(damage(100)) } });
    combat.addModifier(hero, 'half');
    combat.cast(hero, 'hit', { target: enemy(10) });
    combat.step();
    expect(column(seen('damage'), 'amount')).toEqual([432]);
    expect(combat.getStat(hero, 'damage', 100)).toBeCloseTo(432, 9);
  });

  test('explainStat names each modifier that has a say, with its stacks counted', () => {
    const { combat, hero } = build({ modifiers });
    combat.addModifier(hero, 'more');
    combat.removeModifier(hero, 'extra');
    expect(combat.explainStat(hero, 'damage', 100)).toEqual({
      stat: 'damage',
      base: 100,
      value: 405,
      add: 20,
      increase: 0.5,
      multiply: 2.25,
      modifiers: [
        { name: 'flat', stacks: 1, add: 20, increase: 0, multiply: 1 },
        { name: 'half', stacks: 1, add: 0, increase: 0.5, multiply: 1 },
        { name: 'more', stacks: 2, add: 0, increase: 0, multiply: 2.25 },
      ],
    });
  });

  test.each([
    [{ increase: -3 }, 1, 0],
    [{ add: -50 }, 1, 0],
    [{ multiply: 1e50 }, 20, 1e100],
  ])('%o, %i times, deals %d: never negative or infinite', (line, stacks, amount) => {
    const { combat, hero, enemy, seen } = build({ modifiers: { item: stat('damage', line) } });
    for (let i = 1; i < stacks; i++) combat.addModifier(hero, 'item');
    combat.damage(enemy(10), 10, { source: hero });
    combat.step();
    expect(seen('damage').map((event) => event.amount)).toEqual([amount]);
  });

  test('a tagged line counts for skills with one of its tags, and for their despawn skills', () => {
    const { combat, hero, enemy, seen, run } = build({
      modifiers: { item: stat('damage', { multiply: 3, tags: ['fire', 'ice'] }) },
      projectiles: { bolt: bolt({ onDespawn: [{ skill: 'pop' }] }) },
      skills: {
        hot: { tags: ['spell', 'fire'], effects: [fire('bolt')] },
        plain: { tags: ['spell'], effects: [fire('bolt')] },
        pop: skill(blast(5, damage(1))),
      },
    });
    enemy(50);
    for (const name of ['hot', 'plain']) {
      combat.cast(hero, name);
      run(0.5);
    }
    expect(column(seen('damage'), 'amount')).toEqual([30, 3, 10, 1]);
    expect(['hot', 'plain', undefined].map((skill) => combat.getStat(hero, 'damage', 1, { skill }))).toEqual([
      3, 1, 1,
    ]);
  });
});

describe('frozen stats', () => {
  test("a shot's four children deal 15 each at ×1.5, though the owner is removed in flight", () => {
    const { combat, hero, enemy, seen, run } = build({
      modifiers: { might: stat('damage', { multiply: 1.5 }) },
      projectiles: { parent: bolt({ lifetime: 0.5, onDespawn: [{ skill: 'split' }] }), child: bolt() },
      skills: {
        shoot: skill(fire('parent')),
        split: skill(fire('child', { count: 4, pattern: { type: 'ring' } })),
      },
    });
    combat.cast(hero, 'shoot');
    run(0.4);
    combat.removeActor(hero);
    for (const [x, y] of [
      [400, 0],
      [300, 100],
      [200, 0],
      [300, -100],
    ])
      enemy(x, y, { radius: 5 });
    run(1);
    expect(column(seen('damage'), 'amount')).toEqual([15, 15, 15, 15]);
  });

  test("a zone keeps the caster's stats, and reads the victim's at each pulse", () => {
    const { combat, hero, enemy, seen, run } = arena({
      modifiers: { might: stat('damage', { multiply: 2 }), frail: stat('damageTaken', { increase: 0.5 }) },
      skills: {
        pool: skill({ type: 'ground_zone', radius: 20, duration: 2, interval: 1, effects: [damage(10)] }),
      },
    });
    const [caster, victim] = [hero(), enemy(10)];
    combat.addModifier(caster, 'might');
    combat.cast(caster, 'pool');
    combat.removeModifier(caster, 'might');
    run(1);
    combat.addModifier(victim, 'frail');
    run(1);
    expect(column(seen('damage'), 'amount')).toEqual([20, 30]);
  });

  test('two overlapping zones of a one-stack +100% buff make a 3,000 hit deal 6,000', () => {
    const zone = {
      type: 'ground_zone',
      radius: 20,
      duration: 5,
      interval: 0.1,
      hits: 'allies',
      effects: [apply('rage')],
    };
    const { combat, hero, enemy, seen, run } = arena({
      modifiers: { rage: stat('damage', { increase: 1 }, { duration: 1 }) },
      skills: { banner: skill(zone), hit: skill(damage(3000)) },
    });
    const caster = hero();
    combat.cast(caster, 'banner');
    combat.cast(caster, 'banner');
    run(1);
    combat.cast(caster, 'hit', { target: enemy(50) });
    combat.step();
    expect(column(seen('damage'), 'amount')).toEqual([6000]);
  });
});

const PATHS = [
  { type: 'direction', speed: 100 },
  { type: 'sine', speed: 100, amplitude: 5, frequency: 2 },
  { type: 'circle', orbitRadius: 30, degreesPerSecond: 90, followOwner: true },
  { type: 'homing', speed: 100 },
  { type: 'boomerang', speed: 100, range: 100 },
  { type: 'arc_mortar' },
];
const PATTERNS = [
  { type: 'fan' },
  { type: 'ring' },
  { type: 'spread', degrees: 30 },
  { type: 'scatter' },
  { type: 'perpendicular' },
  { type: 'burst', interval: 0.01 },
  { type: 'spiral', stepDegrees: 20, interval: 0.01 },
  { type: 'rain', radius: 30, duration: 0.05 },
];

describe('shot count', () => {
  const modifiers = { more: stat('projectileCount', { add: 1 }), twin: stat('doubleShotChance', { add: 1 }) };

  test.each(PATHS)('is (2 + 1) × 2 on the $type path, in every pattern', (path) => {
    for (const pattern of PATTERNS) {
      const { combat, hero, seen, run } = build({
        modifiers,
        projectiles: { shot: { path } },
        skills: { shoot: skill(fire('shot', { count: 2, pattern })) },
      });
      combat.cast(hero, 'shoot', { at: { x: 100, y: 0 } });
      run(0.1);
      expect(seen('spawn'), pattern.type).toHaveLength(6);
    }
  });

  test('grows for despawn skills too', () => {
    const { combat, hero, seen, run } = build({
      modifiers,
      projectiles: { parent: bolt({ onDespawn: [{ skill: 'split' }] }), child: bolt() },
      skills: { shoot: skill(fire('parent')), split: skill(fire('child')) },
    });
    combat.cast(hero, 'shoot');
    run(1.1);
    expect(seen('spawn').filter(({ name }) => name === 'child')).toHaveLength(16);
  });

  test('is doubled by one roll for the whole salvo', () => {
    const { combat, hero } = build({
      modifiers: { twin: stat('doubleShotChance', { add: 0.5 }) },
      projectiles: { bolt: bolt() },
      skills: { shoot: skill(fire('bolt', { count: 3 })) },
    });
    const sizes = new Set();
    for (let i = 0; i < 40; i++) {
      combat.cast(hero, 'shoot');
      sizes.add(combat.projectileCount);
      combat.clear();
    }
    expect(sizes).toEqual(new Set([3, 6]));
  });
});

describe('each stat', () => {
  const gun = (modifiers, fields) =>
    build({ modifiers, projectiles: { bolt: bolt(fields) }, skills: { shoot: skill(fire('bolt')) } });

  test('projectileSpeed and projectileSize scale a shot, and an owner lends them to a spawn', () => {
    const { combat, hero, shoot } = gun(
      { fast: stat('projectileSpeed', { increase: 0.5 }), big: stat('projectileSize', { multiply: 3 }) },
      { radius: 2 },
    );
    expect(combat.getProjectile(shoot('bolt', { owner: hero }))).toMatchObject({ vx: 900, radius: 6 });
    expect(combat.getProjectile(shoot('bolt'))).toMatchObject({ vx: 600, radius: 2 });
  });

  test.each([
    [1, 2, 3],
    [3, -9, 1],
    [200, 100, 254],
    [255, -100, 300],
  ])('pierce %i with %i added hits %i of 300', (pierce, add, hits) => {
    const { combat, hero, enemy, seen, run } = gun({ item: stat('pierce', { add }) }, { pierce });
    for (let x = 1; x <= 300; x++) enemy(x);
    combat.cast(hero, 'shoot');
    run(1);
    expect(seen('hit')).toHaveLength(hits);
  });

  test('forks and chains give a plain shot both, in that order', () => {
    const { combat, hero, enemy, seen, run } = gun({
      a: stat('forks', { add: 1 }),
      b: stat('chains', { add: 1 }),
    });
    const victims = [enemy(50), enemy(100, 50 * Math.sqrt(3), { radius: 2 }), enemy(200, 90, { radius: 2 })];
    combat.cast(hero, 'shoot');
    run(1);
    expect(column(seen('hit'), 'target')).toEqual(victims);
  });

  test('area scales radii, and duration the life of zones and ailments', () => {
    const { combat, hero, enemy, seen } = arena({
      modifiers: {
        wide: stat('area', { increase: 1 }),
        long: stat('duration', { increase: 0.5 }),
        mark: { duration: 4 },
      },
      skills: {
        go: skill(blast(10, apply('mark')), {
          type: 'ground_zone',
          radius: 7,
          duration: 2,
          interval: 1,
          effects: [],
        }),
      },
    });
    const [caster, near, far] = [hero(), enemy(20), enemy(21)];
    combat.addModifier(caster, 'wide');
    combat.addModifier(caster, 'long');
    combat.cast(caster, 'go');
    expect(combat.zones()).toMatchObject([{ radius: 14, remaining: 3 }]);
    expect([near, far].map(combat.getModifiers)).toMatchObject([[{ remaining: 6 }], []]);
    combat.step();
    expect(column(seen('blast'), 'radius')).toEqual([20]);
  });

  test.each(RATES)('castRate divides the cooldown, at %i Hz', (tickRate) => {
    const { combat, hero, seen, run } = build(
      {
        modifiers: { haste: stat('castRate', { increase: 1.5 }) },
        skills: { go: { cooldown: 1, effects: [] } },
      },
      { tickRate },
    );
    combat.equip(hero, 'go');
    expect(combat.getSkill(hero, 'go').cooldown).toBe(0.4);
    run(2);
    expect(column(seen('cast'), 'time')).toEqual([0, 0.4, 0.8, 1.2, 1.6]);
  });

  test('a castRate of 0 stuns, and equipped skills resume when it ends', () => {
    const { combat, hero, seen, run } = build({
      modifiers: { stun: stat('castRate', { multiply: 0 }, { duration: 0.5 }) },
      skills: { go: { cooldown: 1, effects: [] } },
    });
    combat.equip(hero, 'go');
    expect(combat.cast(hero, 'go', { direction: EAST })).toEqual({ ok: false, reason: 'stunned' });
    run(2);
    expect(column(seen('cast'), 'time')).toEqual([0.5, 1.5]);
  });

  test.each(RATES)('moveSpeed scales walking for as long as it lasts, at %i Hz', (tickRate) => {
    const { combat, hero, run } = build(
      { modifiers: { slow: stat('moveSpeed', { multiply: 0.25 }, { duration: 1 }) } },
      { tickRate },
    );
    combat.updateActor(hero, { vx: 100 });
    run(2);
    expect(round(combat.getActor(hero).x)).toBe(125);
  });

  test('a critical doubles the damage, and critMultiplier adds to that', () => {
    const { combat, hero, enemy, seen } = build({
      modifiers: { keen: stat('critChance', { add: 1 }), cruel: stat('critMultiplier', { add: 1 }) },
    });
    const victim = enemy(10);
    for (const name of ['cruel', 'keen', 'keen']) {
      combat.damage(victim, 10, { source: hero });
      combat.removeModifier(hero, name);
    }
    combat.step();
    expect(column(seen('damage'), 'amount')).toEqual([30, 20, 10]);
    expect(column(seen('damage'), 'critical')).toEqual([true, true, false]);
  });

  test("critChance adds to the effect's own", () => {
    const { combat, hero, enemy, seen } = build({
      modifiers: { keen: stat('critChance', { add: 0.1 }) },
      skills: { hit: skill(damage(1, { critChance: 0.2 })) },
    });
    const target = enemy(10);
    for (let i = 0; i < 4000; i++) combat.cast(hero, 'hit', { target });
    combat.step();
    expect(seen('damage').filter(({ critical }) => critical).length / 4000).toBeCloseTo(0.3, 1);
  });
});

describe("a game's own vocabulary", () => {
  test('a declared stat follows the formula', () => {
    const { combat, hero } = build({
      stats: ['luck'],
      modifiers: { clover: stat('luck', { add: 2, increase: 1 }) },
    });
    expect(combat.getStat(hero, 'luck', 1)).toBe(6);
  });

  test.each([
    [0.75, 25],
    [-0.5, 150],
    [2, 0],
  ])('a fire resistance of %d leaves %d of 100 fire damage, and all physical damage', (add, amount) => {
    const { combat, hero, seen } = build({
      damageTypes: ['fire'],
      modifiers: { ward: stat('fireResistance', { add }) },
    });
    combat.damage(hero, 100, { type: 'fire' });
    combat.damage(hero, 100);
    combat.step();
    expect(seen('damage')).toMatchObject([
      { type: 'fire', amount },
      { type: 'physical', amount: 100 },
    ]);
  });
});

describe('levels', () => {
  test.each([
    [1, 10, 1, 5],
    [2, 15, 3, 6],
    [7, 40, 3, 11],
  ])('at level %i a skill, its shots and their despawn skills all scale', (level, amount, count, radius) => {
    const { combat, hero, enemy, seen, run } = build({
      projectiles: {
        bolt: bolt({ onHit: [damage({ base: 10, perLevel: 5 })], onDespawn: [{ skill: 'pop' }] }),
      },
      skills: { shoot: skill(fire('bolt', { count: [1, 3] })), pop: skill(blast({ base: 5, perLevel: 1 })) },
    });
    enemy(50, 0, { radius: 30 });
    combat.cast(hero, 'shoot', { level });
    run(0.5);
    expect(column(seen('damage'), 'amount')).toEqual(Array(count).fill(amount));
    expect(column(seen('blast'), 'radius')).toEqual(Array(count).fill(radius));
  });

  test('a value that falls with level stops at the bottom of its range', () => {
    const { combat, hero, enemy, seen } = build({
      skills: { hit: skill(damage({ base: 10, perLevel: -4 })) },
    });
    combat.cast(hero, 'hit', { target: enemy(10), level: 9 });
    combat.step();
    expect(column(seen('damage'), 'amount')).toEqual([0]);
  });
});
