import { describe, expect, test } from 'vitest';
import { arena, RATES } from '../arena.ts';
import { column, damage, fire, skill } from '../builds/data.ts';

const disc = { radius: 60, interval: 0.5, duration: 2, effects: [damage(5)] };
const zone = { type: 'ground_zone', ...disc };
const aura = { type: 'aura', ...disc };
const BODY = { radius: 12, health: 100 };

test.each([
  ['lobbed', { type: 'ballistic', speed: 400, gravity: 500 }, { lobber: true }],
  ['rained', { type: 'direction', speed: 400 }, { pattern: { type: 'rain', radius: 1, height: 200 } }],
])('a jar that is %s on a head burns its victim and those beside it', (_, path, fields) => {
  for (const payload of [{ onDespawn: [{ skill: 'flames' }] }, { onHit: [zone] }]) {
    const { combat, hero, enemy, run, seen } = arena({
      projectiles: { jar: { path, radius: 4, ...payload } },
      skills: { throw: skill(fire('jar', fields)), flames: skill(zone) },
    });
    const foes = [enemy(200, 0, BODY), enemy(200, 30, BODY)];
    combat.cast(hero(), 'throw', { target: foes[0] });
    run(5);
    expect([seen('hit').length, column(seen('zoneStart'), 'z')]).toEqual([1, [0]]);
    expect(foes.map((foe) => combat.getActor(foe).health)).toEqual([80, 80]);
  }
});

describe.each(RATES)('on terrain, at %d Hz', (tickRate) => {
  /** The caster stands at x = 100. Returns the health of a foe at each of some places. */
  function healthsAfter(effect, heightAt, places, caster = {}) {
    const { combat, hero, enemy, run } = arena({ skills: { it: skill(effect) } }, { tickRate });
    combat.setTerrain({ heights: Array.from({ length: 201 }, (_, x) => heightAt(x)), spacing: 1 });
    const foes = places.map(({ x, ...rest }) => enemy(x, 0, { ...BODY, ...rest }));
    combat.cast(hero({ x: 100, ...caster }), 'it');
    run(3);
    return foes.map((foe) => combat.getActor(foe).health);
  }

  test.each([
    ['a zone', zone, 4],
    ['an aura', aura, 4],
    ['a zone with onEntry', { ...zone, onEntry: true }, 5],
  ])('%s covers a slope both ways, but not who flies over it', (_, effect, turns) => {
    const places = [{ x: 35 }, { x: 165 }, { x: 175 }, { x: 150, z: 85 }];
    const hurt = 100 - 5 * turns;
    expect(healthsAfter(effect, (x) => x / 2, places)).toEqual([hurt, hurt, 100, 100]);
  });

  test('an aura does so while both walk', () => {
    const places = [
      { x: 60, vx: 10 },
      { x: 140, vx: -10 },
    ];
    for (const vx of [-10, 10]) expect(healthsAfter(aura, (x) => x / 2, places, { vx })).toEqual([80, 80]);
  });

  test('a zone does not climb a cliff, or fall down one', () => {
    const cliffs = (x) => (x < 90 ? 0 : x > 110 ? 200 : 100);
    expect(healthsAfter(zone, cliffs, [{ x: 70 }, { x: 130 }])).toEqual([100, 100]);
  });

  test('a flyer reaches those at its own height, and not the ground', () => {
    const places = [{ x: 150, z: 300 }, { x: 150 }];
    expect(healthsAfter(aura, (x) => x / 2, places, { z: 300 })).toEqual([80, 100]);
  });
});

test('a zone that its range draws back from a crater does not climb a cliff', () => {
  const { combat, hero, enemy, run } = arena({
    skills: {
      dig: {
        effects: [
          { type: 'crater', radius: 10, depth: 50 },
          { type: 'cast', skill: 'lay' },
        ],
      },
      lay: { target: { range: 9 }, effects: [{ ...zone, radius: 25 }] },
    },
  });
  combat.setTerrain({ heights: Array.from({ length: 201 }, (_, i) => (i < 160 ? 100 : 160)), spacing: 5 });
  const [above, below] = [805, 767].map((x) => enemy(x, 0, { ...BODY, radius: 1 }));
  combat.cast(hero({ x: 780, radius: 1 }), 'dig', { at: { x: 950, y: 0 } });
  expect(combat.zones()).toMatchObject([{ x: expect.closeTo(790), z: 100 }]);
  run(3);
  expect([above, below].map((foe) => combat.getActor(foe).health)).toEqual([100, 80]);
});

test.each([
  ['an aura', aura],
  ['a zone round its caster', { ...zone, to: 'self' }],
])('%s waits for a target that is not behind a wall', (_, effect) => {
  const { combat, hero, enemy, run, seen } = arena({
    skills: { it: { cooldown: 9, target: {}, effects: [effect] } },
  });
  const wall = combat.addWall({ x1: 20, y1: -99, x2: 20, y2: 99 });
  enemy(40, 0, BODY);
  combat.equip(hero(), 'it');
  run(1);
  expect(seen('cast')).toEqual([]);
  combat.removeWall(wall);
  run(1);
  expect(seen('cast')).toHaveLength(1);
});

test.each([
  ['a thrown jar falls to the ground', { type: 'ballistic', speed: 400, gravity: 500 }, 0],
  ['a level bolt stays at its height', { type: 'direction', speed: 400 }, 50],
])('at a wall, the zone of %s', (_, path, z) => {
  const { combat, shoot, run, seen } = arena({
    projectiles: { jar: { path, radius: 4, onDespawn: [{ skill: 'flames' }] } },
    skills: { flames: skill(zone) },
  });
  combat.addWall({ x1: 50, y1: -99, x2: 50, y2: 99 });
  shoot('jar', { z: 50 });
  run(1);
  expect(seen('zoneStart')).toMatchObject([{ x: expect.closeTo(46), z }]);
});

test.each([0, 1])(
  "a thrown shot's zone that turns on its caster stays at its height, with %d health lost of 1",
  (loss) => {
    const { combat, hero, enemy, shoot, run, seen } = arena({
      projectiles: {
        jar: { path: { type: 'ballistic', speed: 400, gravity: 1 }, onHit: [{ ...zone, to: 'self' }] },
      },
    });
    enemy(50, 0, { ...BODY, z: 90 });
    const owner = hero({ z: 100, health: 1 });
    shoot('jar', { z: 100, owner });
    combat.damage(owner, loss);
    run(1);
    expect(seen('zoneStart')).toMatchObject([{ x: 0, z: 100 }]);
  },
);
