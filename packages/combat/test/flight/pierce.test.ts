import { describe, expect, test } from 'vitest';
import { RATES } from '../arena.ts';
import { times } from './oracle.ts';
import { about, range } from './range.ts';

test.each([
  [undefined, 0, 1],
  [3, 0, 3],
  [254, 0, 254],
  [255, 0, 600],
  [1, 2, 3],
  [250, 5, 254],
  [250, 100, 254],
  [255, 1, 600],
  [255, -10, 600],
])('pierce %s with a bonus of %d hits the first %d of a queue of 600', (pierce, add, hits) => {
  const content = { modifiers: { bonus: { stats: [{ stat: 'pierce', add }] } } };
  const { combat, hero, shoot, enemy, run, victims, seen } = range(
    { pierce, lifetime: 0.5 },
    { speed: 6000, content },
  );
  const owner = hero();
  combat.addModifier(owner, 'bonus');
  const queue = times(600, (i) => enemy(700 - i, 0, { radius: 30 })).reverse();
  shoot('shot', { owner });
  run(0.5);
  expect(victims()).toEqual(queue.slice(0, hits));
  expect(seen('despawn')).toMatchObject([{ hits, reason: hits === 600 ? 'expired' : 'spent' }]);
});

test('a victim that the game moves back into the path is not hit again', () => {
  const { combat, shoot, enemy, run, victims } = range({ pierce: 255 });
  const victim = enemy(50, 0, { radius: 5 });
  shoot('shot');
  run(0.2);
  combat.updateActor(victim, { x: 300 });
  run(1);
  expect(victims()).toEqual([victim]);
});

test('a newcomer in the slot of a removed victim is hit', () => {
  const { combat, shoot, enemy, run, victims } = range({ pierce: 255 });
  const first = enemy(50, 0, { radius: 5 });
  const { entity } = combat.getActor(first);
  shoot('shot');
  run(0.2);
  combat.removeActor(first);
  const second = enemy(300, 0, { radius: 5 });
  run(1);
  expect(combat.getActor(second).entity).toBe(entity);
  expect(victims()).toEqual([first, second]);
});

describe.each(RATES)('rehitInterval at %d Hz', (tickRate) => {
  test('an orb hits an enemy on its ring once a lap', () => {
    const path = { type: 'circle', orbitRadius: 60, degreesPerSecond: 180 };
    const { shoot, enemy, run, seen } = range(
      { path, radius: 10, pierce: 255, rehitInterval: 0.5 },
      { tickRate },
    );
    enemy(-60, 0, { radius: 10 });
    shoot('shot');
    run(10);
    const first = 1 - (2 * Math.asin(10 / 60)) / Math.PI;
    expect(seen('hit')).toMatchObject(times(5, (lap) => about({ time: first + 2 * lap }, 4)));
  });

  test.each([0.25, 0.07, 0.004])('a shot inside a body hits it every %d s', (rehitInterval) => {
    const { shoot, enemy, run, seen } = range({ pierce: 255, rehitInterval }, { speed: 1, tickRate });
    enemy(0, 0, { radius: 50 });
    shoot('shot');
    run(1);
    const count = 1 + Math.floor(1 / rehitInterval);
    expect(seen('hit')).toMatchObject(times(count, (i) => about({ time: i * rehitInterval })));
  });

  test('each repeated hit costs a pierce', () => {
    const { shoot, enemy, run, seen } = range({ pierce: 3, rehitInterval: 0.1 }, { speed: 10, tickRate });
    enemy(0, 0, { radius: 50 });
    shoot('shot');
    run(1);
    expect(seen('despawn')).toMatchObject([about({ reason: 'spent', hits: 3, x: 2 })]);
  });
});
