import { describe, expect, test } from 'vitest';
import { RATES } from '../arena.ts';
import { forSeeds } from '../flight/oracle.ts';
import { about } from '../flight/range.ts';
import { battery } from './mortar.ts';

describe.each(RATES)('at %d Hz', (tickRate) => {
  test('a shell lands exactly on its point, after exactly a second by default', () => {
    const shells = battery({ tickRate }).salvo({ at: { x: 400, y: 0 } });
    expect(shells).toMatchObject([{ reason: 'landed', tick: tickRate, time: 1, x: 400, y: 0, z: 0 }]);
  });

  test('it moves linearly, under an arc that is a sine', () => {
    const { combat, shoot } = battery({ tickRate });
    const shell = shoot('shell', { at: { x: 400, y: 0 } });
    for (let tick = 0; tick < tickRate; tick++, combat.step()) {
      const progress = tick / tickRate;
      const expected = { x: 400 * progress, y: 0, z: 0, arcHeight: 180 * Math.sin(Math.PI * progress) };
      expect(combat.getProjectile(shell)).toMatchObject(about(expected));
    }
  });
});

test('any shell snaps to its point on the first tick that reaches its arcTime', () => {
  forSeeds(40, (dice) => {
    const point = () => ({ x: dice.within(1000), y: dice.within(1000), z: dice.within(100) });
    const [arcTime, tickRate, at] = [dice.magnitude(0.001, 3), dice.pick(RATES), point()];
    const shells = battery({ path: { arcTime }, tickRate, caster: point() }).salvo({ at });
    expect(shells).toMatchObject([{ ...at, time: arcTime, tick: Math.ceil(arcTime * tickRate) }]);
  });
});

test.each([
  [100, { heightMult: 0.25 }, 30],
  [100, { heightMult: 0.45 }, 80],
  [50, { heightMult: 0.349 }, 30],
  [50, { heightMult: 0.35 }, 80],
  [400, { heightMult: 0.25 }, 100],
  [100, { minHeight: 0 }, 45],
  [100, { minHeight: 200 }, 200],
  [0, {}, 80],
])('over a distance of %d, %j peaks at %d', (distance, path, peak) => {
  const { combat, shoot, run } = battery({ path });
  const shell = shoot('shell', { at: { x: 0.6 * distance, y: 0.8 * distance } });
  run(0.5);
  expect(combat.getProjectile(shell).arcHeight).toBeCloseTo(peak, 9);
});

test('it touches no actor or wall, and ignores lifetime', () => {
  const { combat, enemy, salvo } = battery({ shell: { radius: 20, lifetime: 0.1 } });
  for (const x of [0, 200, 400]) enemy(x, 0, { radius: 30, height: 1000 });
  combat.addWall({ x1: 100, y1: -50, x2: 100, y2: 50 });
  expect(salvo({ at: { x: 400, y: 0 } })).toMatchObject([{ reason: 'landed', x: 400, hits: 0, time: 1 }]);
});

test("it lands at its target's height", () => {
  const { enemy, salvo } = battery({ target: { range: 500 } });
  enemy(200, 0, { radius: 10, z: 150 });
  expect(salvo()).toMatchObject([{ x: 200, z: 150 }]);
});

test('everything is fixed at launch', () => {
  const { combat, gunner, enemy, run, seen } = battery({ target: { range: 500 } });
  const target = enemy(200, 0, { vy: 50 });
  combat.cast(gunner, 'mortar');
  run(0.5);
  combat.updateActor(target, { x: -300, vy: -500 });
  combat.removeActor(gunner);
  run(0.5);
  expect(seen('despawn')).toMatchObject([about({ x: 200, y: 50, time: 1 })]);
});
