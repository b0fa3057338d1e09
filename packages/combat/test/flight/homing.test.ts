import { describe, expect, test } from 'vitest';
import { RATES } from '../arena.ts';
import { forSeeds } from './oracle.ts';
import { about, bearing, range } from './range.ts';

const path = { type: 'homing', speed: 200, turnDegreesPerSecond: 115, range: 500 };

describe.each(RATES)('at %d Hz', (tickRate) => {
  test('it hits a still target inside its turning circle', () => {
    const { shoot, enemy, run, victims } = range({ path }, { tickRate });
    const target = enemy(0, 50, { radius: 5 });
    shoot('shot');
    run(5);
    expect(victims()).toEqual([target]);
  });

  test('it turns no faster than its rate, and keeps its speed', () => {
    const { combat, shoot, enemy, run } = range({ path }, { tickRate });
    enemy(-400, 100, { radius: 5 });
    const shot = shoot('shot');
    run(1);
    const state = combat.getProjectile(shot);
    expect(bearing(state)).toBeCloseTo(115, 7);
    expect(Math.hypot(state.vx, state.vy)).toBeCloseTo(200, 7);
  });

  test('when its target dies it turns to a living enemy that it has not hit', () => {
    const { combat, shoot, enemy, run, victims } = range({ path, pierce: 2 }, { tickRate });
    const pierced = enemy(30, 0, { radius: 5 });
    const doomed = enemy(200, 0, { radius: 5, health: 1 });
    const living = enemy(100, 350, { radius: 5 });
    shoot('shot');
    run(0.5);
    combat.damage(doomed, 1);
    run(5);
    expect(victims()).toEqual([pierced, living]);
  });

  test('when its target dies and no other is in range, it flies on', () => {
    const { combat, shoot, enemy, run } = range({ path }, { tickRate });
    const doomed = enemy(0, 300, { radius: 5, health: 1 });
    enemy(-2000, 0, { radius: 5 });
    const shot = shoot('shot');
    run(0.5);
    combat.damage(doomed, 1);
    const { x, y, vx, vy } = combat.getProjectile(shot);
    run(2);
    expect(combat.getProjectile(shot)).toMatchObject(about({ x: x + 2 * vx, y: y + 2 * vy }));
  });

  test('it catches a slower target that crosses its line', () => {
    const { shoot, enemy, run, victims } = range({ path }, { tickRate });
    const target = enemy(300, 0, { radius: 2, vy: 120 });
    shoot('shot');
    run(3);
    expect(victims()).toEqual([target]);
  });
});

test('it ignores allies, the untargetable, and enemies at a height that it cannot touch', () => {
  const { combat, shoot, enemy, run } = range({ path });
  for (const fields of [{ team: 'player' }, { targetable: false }, { z: 50 }])
    enemy(200, 200, { radius: 5, ...fields });
  const shot = shoot('shot');
  run(1);
  expect(combat.getProjectile(shot)).toMatchObject(about({ x: 200, y: 0 }));
});

test('it always hits a still target, within two full turns and the flight there', () => {
  forSeeds(150, (dice) => {
    const speed = dice.magnitude(1, 5000);
    const turnDegreesPerSecond = dice.magnitude(90, 20_000);
    const lap = 360 / turnDegreesPerSecond;
    const tickRate = dice.pick(RATES);
    const turningRadius = speed * Math.max(lap / (2 * Math.PI), 0.5 / tickRate);
    const distance = turningRadius * dice.magnitude(0.02, 6);
    const lifetime = 2 * lap + (distance + 4 * turningRadius) / speed + 6 / tickRate;
    const { combat, shoot, enemy, victims } = range(
      { path: { type: 'homing', speed, turnDegreesPerSecond }, lifetime },
      { tickRate },
    );
    const { x, y } = dice.direction();
    const size = dice.pick([0, 0.001, 0.1]) * distance;
    const target = enemy(
      x * distance,
      y * distance,
      dice.chance(0.3) ? { box: { width: size, depth: size } } : { radius: size },
    );
    shoot('shot', { direction: dice.direction() });
    while (combat.projectileCount > 0) combat.step();
    expect(victims()).toEqual([target]);
  });
});

test.each([
  { type: 'direction', speed: 200 },
  { type: 'direction', speed: 0, acceleration: 400, maxSpeed: 200 },
  { type: 'sine', speed: 200, amplitude: 10, frequency: 2 },
])('a modifier makes %j home', (flight) => {
  const content = { modifiers: { seeking: { shots: { homing: {} } } } };
  const { combat, hero, shoot, enemy, run, victims } = range({ path: flight }, { content });
  const owner = hero();
  combat.addModifier(owner, 'seeking');
  const target = enemy(-100, 200, { radius: 8 });
  shoot('shot', { owner });
  run(5);
  expect(victims()).toEqual([target]);
});

test.each(RATES)(
  'a weaving shot that homes hits a target far smaller than its weave, at %d Hz',
  (tickRate) => {
    const content = { modifiers: { seeking: { shots: { homing: {} } } } };
    const weave = { type: 'sine', speed: 200, amplitude: 30, frequency: 2 };
    const { combat, hero, shoot, enemy, run, victims } = range({ path: weave }, { content, tickRate });
    const owner = hero();
    combat.addModifier(owner, 'seeking');
    enemy(0, 0, { radius: 2 });
    forSeeds(50, (dice) => shoot('shot', { owner, x: dice.between(250, 400), direction: dice.direction() }));
    run(4);
    expect(victims()).toHaveLength(50);
  },
);
