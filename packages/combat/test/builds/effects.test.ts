import { describe, expect, test } from 'vitest';
import { arena, EAST, RATES } from '../arena.ts';
import { apply, blast, bolt, column, damage, fire, round, skill, stat } from './data.ts';

function caster(effects, data = {}, options = {}) {
  const scene = arena({ ...data, skills: { go: skill(...effects), ...data.skills } }, options);
  const hero = scene.hero({ health: 50, maxHealth: 100 });
  return {
    ...scene,
    hero,
    go: (aim) => scene.combat.cast(hero, 'go', aim),
    wallAt: (x) => scene.combat.addWall({ x1: x, y1: -500, x2: x, y2: 500 }),
    victims: () => column(scene.seen('damage'), 'target'),
  };
}

describe('any effect', () => {
  test('may have a chance, which an area rolls for each victim', () => {
    const { go, enemy, run, victims } = caster([blast(10, damage(1, { chance: 0.25 }))]);
    for (let i = 0; i < 1000; i++) enemy(5);
    go();
    run(0.1);
    expect(Math.abs(victims().length - 250)).toBeLessThan(55);
  });

  test("may be turned on the caster, even from a shot's hit", () => {
    const { hero, go, enemy, run, victims } = caster([fire('bolt')], {
      projectiles: { bolt: bolt({ onHit: [damage(1, { to: 'self' }), damage(1)] }) },
    });
    const target = enemy(50);
    go();
    run(1);
    expect(victims()).toEqual([hero, target]);
  });
});

describe('healing', () => {
  test('stops at maxHealth, and reports what was gained', () => {
    const { go, run, seen } = caster([{ type: 'heal', amount: 30, to: 'self' }]);
    for (let i = 0; i < 3; i++) go();
    run(0.1);
    expect(column(seen('heal'), 'amount')).toEqual([30, 20]);
  });

  test('life steal takes its share of the health lost, without overkill', () => {
    const { combat, hero, go, enemy } = caster([damage(100, { lifeSteal: 0.25 })], {
      modifiers: { fangs: stat('lifeSteal', { add: 0.25 }) },
    });
    combat.addModifier(hero, 'fangs');
    go({ target: enemy(10, 0, { health: 20 }) });
    expect(combat.getActor(hero).health).toBe(60);
  });
});

describe('knockback and pull', () => {
  const knockback = { type: 'knockback', distance: 40 };

  test.each(RATES)('a push goes its distance, and steering does not erase it, at %i Hz', (tickRate) => {
    const { combat, go, enemy, run } = caster([knockback], {}, { tickRate });
    const target = enemy(10);
    go({ target });
    run(0.5);
    combat.updateActor(target, { vx: 0, vy: 10 });
    run(1);
    expect(['x', 'y'].map((axis) => round(combat.getActor(target)[axis]))).toEqual([50, 10]);
  });

  test.each([
    [knockback, 75, 70],
    [{ type: 'pull', distance: 40 }, 25, 30],
    [{ type: 'pull', distance: 900 }, -99, 0],
  ])('%o, three times from x = 50 with a wall at %i, ends at %i', (effect, wall, x) => {
    const { combat, go, enemy, run, wallAt } = caster([effect]);
    const target = enemy(50, 0, { radius: 5 });
    wallAt(wall);
    for (let i = 0; i < 3; i++) go({ target });
    run(2);
    expect(combat.getActor(target).x).toBeCloseTo(x, 5);
  });

  test('a body with no radius stays on its side of a wall, however often it is pushed', () => {
    const { combat, go, enemy, run, wallAt } = caster([knockback]);
    const target = enemy(50);
    wallAt(60);
    for (let i = 0; i < 4; i++) {
      go({ target });
      run(1);
    }
    expect(combat.getActor(target).x).toBeCloseTo(60, 5);
  });

  test("an area pushes from its centre, and a driven actor's push is only reported", () => {
    const { combat, hero, go, enemy, run, seen } = caster([blast(20, knockback)]);
    const target = enemy(100, 10, { driven: true });
    go({ at: { x: 100, y: 0 } });
    run(1);
    expect(seen('displace')).toMatchObject([{ target, source: hero, kind: 'knockback', dx: 0, dy: 40 }]);
    expect(combat.getActor(target).y).toBe(10);
  });

  test('a dash works towards an invulnerable enemy', () => {
    const { combat, hero, go, enemy, run } = caster([{ ...knockback, to: 'self' }]);
    go({ target: enemy(100, 0, { invulnerable: true }) });
    run(2);
    expect(combat.getActor(hero).x).toBeCloseTo(40, 9);
  });
});

describe('chain lightning', () => {
  const chain = (fields) => ({
    type: 'chain_lightning',
    range: 5,
    jumps: 5,
    effects: [damage(8)],
    ...fields,
  });

  test('jumps 10, 14, 18, past a corpse at 12', () => {
    const { combat, go, enemy, run, seen, victims } = caster([chain()]);
    const [third, second, first] = [18, 14, 10].map((x) => enemy(x));
    combat.updateActor(enemy(12, 0, { health: 1 }), { health: 0 });
    go({ target: first });
    run(0.1);
    expect(victims()).toEqual([first, second, third]);
    expect(seen('strike').map(({ x, to }) => [x, to.x])).toEqual([
      [0, 10],
      [10, 14],
      [14, 18],
    ]);
  });

  test('falls off with each jump, and the chains stat adds jumps', () => {
    const { combat, hero, go, enemy, run, seen } = caster([chain({ jumps: 1, falloff: 0.5 })], {
      modifiers: { fork: stat('chains', { add: 1 }) },
    });
    const [target] = [10, 14, 18, 22].map((x) => enemy(x));
    combat.addModifier(hero, 'fork');
    go({ target });
    run(0.1);
    expect(column(seen('damage'), 'amount')).toEqual([8, 4, 2]);
  });

  test("from a hit, it goes on from the shot's victim", () => {
    const { go, enemy, run, victims } = caster([fire('bolt')], {
      projectiles: { bolt: bolt({ onHit: [chain({ jumps: 1 })] }) },
    });
    const [, second] = [10, 14, 18].map((x) => enemy(x));
    go();
    run(0.1);
    expect(victims()).toEqual([second]);
  });
});

describe('beams', () => {
  const beam = (fields) => ({ type: 'beam', length: 100, effects: [damage(1)], ...fields });

  test.each([
    [{}, 3, 70],
    [{ pierce: 2 }, 2, 39],
    [{ length: 25 }, 1, 25],
  ])('an instant one with %o strikes the nearest %i, and ends at x = %i', (fields, count, x) => {
    const { go, enemy, run, seen, victims, wallAt } = caster([beam(fields)]);
    const row = [80, 60, 40, 20].map((at) => enemy(at, 0, { radius: 1 })).reverse();
    wallAt(70);
    go();
    run(0.1);
    expect(victims()).toEqual(row.slice(0, count));
    expect(seen('strike')[0].to.x).toBeCloseTo(x, 6);
  });

  test('its width counts', () => {
    const { go, enemy, run, victims } = caster([beam({ width: 10 })]);
    const [grazed] = [5, 5.1].map((y) => enemy(50, y));
    go();
    run(0.1);
    expect(victims()).toEqual([grazed]);
  });

  test.each(RATES)('a sustained one pulses, and follows the aim, at %i Hz', (tickRate) => {
    const { combat, hero, go, enemy, run, victims } = caster(
      [beam({ duration: 1, interval: 0.25 })],
      {},
      { tickRate },
    );
    const [east, north] = [enemy(50, 0, { radius: 1 }), enemy(0, 50, { radius: 1 })];
    go();
    run(0.5);
    combat.updateActor(hero, { aim: { x: 0, y: 1 } });
    expect(combat.beams()).toMatchObject([
      { skill: 'go', owner: hero, to: { x: 0, y: 100 }, remaining: 0.5 },
    ]);
    run(1);
    expect(victims()).toEqual([east, east, north, north]);
    expect(combat.beams()).toEqual([]);
  });

  test("one sweeps round at its rate, until its caster's death", () => {
    const { combat, hero, go, enemy, run, victims } = caster([
      beam({ duration: 9, interval: 0.5, degreesPerSecond: 180 }),
    ]);
    const [north, west] = [
      [0, 50],
      [-50, 0],
      [0, -50],
    ].map(([x, y]) => enemy(x, y, { radius: 1 }));
    go();
    run(1.2);
    combat.updateActor(hero, { health: 0 });
    run(2);
    expect(victims()).toEqual([north, west]);
  });
});

test.each([
  ['ahead', 40, 0, 0, 1],
  ['just inside its edge', 30, 29, 0, 1],
  ['just outside its edge', 30, 31, 0, 0],
  ['that overlaps its edge', 20, 30, 8, 1],
  ['that overlaps its rim', 55, 0, 5, 1],
  ['past its rim', 56, 0, 5, 0],
  ['behind', -20, 0, 5, 0],
  ['behind a wall', 30, -20, 1, 0],
])('a melee arc and a body %s', (_, x, y, radius, hits) => {
  const { combat, go, enemy, run, victims } = caster([
    { type: 'melee_arc', radius: 50, degrees: 90, effects: [damage(1)] },
  ]);
  combat.addWall({ x1: 0, y1: -10, x2: 60, y2: -10 });
  enemy(x, y, { radius });
  go({ direction: EAST });
  run(0.1);
  expect(victims()).toHaveLength(hits);
});

test('clear_shots removes enemy shots in its radius, and sets nothing off', () => {
  const { combat, go, shoot, run, seen } = caster([{ type: 'clear_shots', radius: 50 }], {
    projectiles: { bolt: bolt({ radius: 2, onDespawn: [{ skill: 'pop', when: ['removed'] }] }) },
    skills: { pop: skill(blast(1)) },
  });
  const [near] = [52, 53].map((x) => shoot('bolt', { x, team: 'enemy' }));
  shoot('bolt');
  go();
  run(0.1);
  expect(seen('despawn')).toMatchObject([{ projectile: near, reason: 'removed' }]);
  expect([combat.projectileCount, seen('blast').length]).toEqual([2, 0]);
});

describe('invulnerability', () => {
  const nasty = [
    damage(10),
    apply('mark'),
    { type: 'knockback', distance: 5 },
    { type: 'heal', amount: 1, to: 'self' },
    { type: 'cast', skill: 'pop' },
  ];
  const data = {
    projectiles: { bolt: bolt({ onHit: nasty }) },
    skills: { pop: skill() },
    modifiers: {
      mark: {},
      shield: { invulnerable: true, duration: 0.5 },
      roll: { intangible: true, duration: 0.5 },
    },
  };

  test.each([
    ['shield', 1],
    ['roll', 0],
  ])('under %s, %i shots connect and nothing follows, until it ends', (name, hits) => {
    const { combat, go, enemy, run, seen } = caster([fire('bolt'), blast(99, ...nasty)], data);
    combat.addModifier(enemy(50), name);
    const counts = () =>
      ['hit', 'damage', 'displace', 'heal', 'cast', 'modifierStart'].map((event) => seen(event).length);
    go();
    run(0.5);
    expect(counts()).toEqual([hits, 0, 0, 0, 1, 1]);
    go();
    run(0.5);
    expect(counts()).toEqual([hits + 1, 2, 2, 2, 4, 2]);
  });

  test('a hit starts it within the tick, and that hit still does all that it would', () => {
    const { combat, go, enemy, run, seen } = caster(
      [fire('bolt', { count: 5, pattern: { type: 'fan', spacingDegrees: 0 } })],
      data,
    );
    const target = enemy(60, 0, { invulnerableAfterHit: 0.5 });
    go();
    run(0.55);
    expect(['hit', 'damage', 'modifierStart', 'heal'].map((event) => seen(event).length)).toEqual([
      5, 1, 1, 1,
    ]);
    expect(combat.getActor(target).invulnerable).toBe(true);
    run(0.05);
    expect(combat.getActor(target).invulnerable).toBe(false);
  });
});
