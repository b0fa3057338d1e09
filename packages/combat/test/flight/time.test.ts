import { describe, expect, test } from 'vitest';
import { arena, RATES } from '../arena.ts';
import { times } from './oracle.ts';
import { about, range } from './range.ts';

function equipped(skill, tickRate) {
  const scene = range({}, { tickRate, content: { skills: { gun: { effects: [], ...skill } } } });
  const caster = scene.hero();
  scene.combat.equip(caster, 'gun');
  return { ...scene, caster };
}

describe.each(RATES)('at %d Hz', (tickRate) => {
  test.each([
    [1, 0],
    [1 + 5e-10, 0],
    [1 - 5e-10, 0],
    [1 + 2e-9, 1],
  ])('a lifetime of %d ends %d ticks after the second is up, whenever it began', (lifetime, late) => {
    const { combat, shoot, run, seen } = range({ lifetime }, { tickRate });
    for (let tick = 0; tick < 100; tick++, combat.step()) shoot('shot');
    run(1.1);
    expect(seen('despawn').map(({ tick }) => tick)).toEqual(times(100, (start) => start + tickRate + late));
  });

  test.each([
    [0.07, 7, 100],
    [0.5, 7, 14],
    [0.002, 1, 500],
  ])('a cooldown of %d carries its remainder, for %d s and %d casts', (cooldown, seconds, casts) => {
    const { run, seen } = equipped({ cooldown }, tickRate);
    run(seconds);
    expect(seen('cast')).toMatchObject(times(casts, (i) => about({ time: i * cooldown })));
  });

  test('with no cooldown, an equipped skill casts once a tick', () => {
    const { run, seen } = equipped({}, tickRate);
    run(1);
    expect(seen('cast').map(({ tick }) => tick)).toEqual(times(tickRate, (i) => i + 1));
  });

  test('idle time banks no casts', () => {
    const { enemy, run, seen } = equipped({ cooldown: 0.3, target: { range: 100 } }, tickRate);
    run(5);
    enemy(50);
    run(1);
    expect(seen('cast')).toMatchObject([5, 5.3, 5.6, 5.9].map((time) => about({ time })));
  });

  test('shots fired within a tick have flown for only the rest of it', () => {
    const { combat, run, seen } = equipped(
      { cooldown: 0.013, effects: [{ type: 'fire', projectile: 'shot' }] },
      tickRate,
    );
    run(0.5);
    const shots = seen('spawn').map(({ projectile }) => combat.getProjectile(projectile));
    expect(shots).toMatchObject(times(39, (i) => about({ x: 600 * (0.5 - 0.013 * i) })));
  });
});

test('frames that threw leave no more than maxCatchUp to make up', () => {
  const { combat } = arena({}, { maxCatchUp: 0.25 });
  const fail = () => {
    throw new Error('Not ready.');
  };
  for (let frame = 0; frame < 100; frame++) expect(() => combat.advance(1 / 60, fail)).toThrow('Not ready.');
  combat.advance(1 / 60);
  expect(combat.tick).toBe(15);
});
