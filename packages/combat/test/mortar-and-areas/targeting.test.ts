import { describe, expect, test } from 'vitest';
import { RATES } from '../arena.ts';
import { times } from '../flight/oracle.ts';
import { about } from '../flight/range.ts';
import { battery } from './mortar.ts';

const CROWD = {
  closest: { x: 150, y: 10, radius: 120, health: 50 },
  furthest: { x: -290, y: 0, radius: 1, health: 50 },
  flanking: { x: 5, y: -200, radius: 1, health: 50 },
  weakest: { x: 60, y: 60, radius: 1, health: 5 },
  strongest: { x: -90, y: 90, radius: 1, health: 500 },
};

function facingCrowd(mode, options) {
  const scene = battery({ target: { mode, range: 300 }, ...options });
  for (const { x, y, ...fields } of Object.values(CROWD)) scene.enemy(x, y, fields);
  // Each of these would win under some mode, if it counted.
  scene.enemy(0, 302, { radius: 1, health: 1 });
  scene.enemy(0, 3, { team: 'player', health: 1000 });
  scene.enemy(0, 4, { targetable: false, health: 1 });
  scene.combat.damage(scene.enemy(0, 5, { health: 1 }), 1);
  return scene;
}

describe('modes', () => {
  test.each([undefined, ...Object.keys(CROWD)])('%s', (mode) => {
    const { x, y } = CROWD[mode ?? 'closest'];
    expect(facingCrowd(mode).salvo()).toMatchObject([{ x, y }]);
  });

  test("flanking follows the caster's facing", () => {
    expect(facingCrowd('flanking', { caster: { facing: { x: 0, y: 1 } } }).salvo()).toMatchObject([
      { x: -290, y: 0 },
    ]);
  });

  test('random picks evenly among those in range', () => {
    const { combat, gunner, salvo } = facingCrowd('random');
    times(999, () => combat.cast(gunner, 'mortar'));
    const shells = salvo();
    const counts = Object.values(CROWD).map(({ x }) => shells.filter((shell) => shell.x === x).length);
    expect(counts.reduce((sum, count) => sum + count)).toBe(1000);
    // Four standard deviations.
    for (const count of counts) expect(Math.abs(count - 200)).toBeLessThan(51);
  });
});

test.each([
  [100, 130, { radius: 20 }, 1],
  [100, 130.001, { radius: 20 }, 0],
  [100, 130, { box: { width: 40, depth: 2 } }, 1],
  [0, 30, { radius: 20 }, 1],
  [0, 30.001, { radius: 20 }, 0],
])(
  'range %d is between edges: a caster of radius 10, a body at %d of %j, %d casts',
  (range, x, shape, casts) => {
    const { combat, gunner, enemy, seen } = battery({ target: { range }, caster: { radius: 10 } });
    enemy(x, 0, shape);
    combat.equip(gunner, 'mortar');
    combat.step();
    expect(seen('cast')).toHaveLength(casts);
  },
);

describe("the salvo's centre", () => {
  test.each(RATES)('leads a moving target by arcTime, at %d Hz', (tickRate) => {
    const { enemy, salvo } = battery({ path: { arcTime: 1.4 }, target: { range: 300 }, tickRate });
    enemy(200, 0, { vy: 50 });
    expect(salvo()).toMatchObject([about({ x: 200, y: 70 })]);
  });

  test.each([
    [{ range: 200 }, 160],
    [{ range: 500 }, 200],
    [{ range: 500, fallbackDistance: 350 }, 350],
    [{ range: 100, fallbackDistance: 350 }, 80],
    [undefined, 200],
  ])('with %j and nobody in range, is %d ahead', (target, y) => {
    const { enemy, salvo } = battery({ target, caster: { facing: { x: 0, y: 1 } } });
    enemy(600);
    expect(salvo()).toMatchObject([about({ x: 0, y })]);
  });

  test.each([
    [{ direction: { x: -3, y: 4 } }, { x: -96, y: 128 }],
    [{ at: { x: 7, y: -9 } }, { x: 7, y: -9 }],
  ])('cast with %j, ignores a target in range', (aim, place) => {
    const { enemy, salvo } = battery({ target: { range: 200 } });
    enemy(50);
    expect(salvo(aim)).toMatchObject([about(place)]);
  });
});
