import { expect, test } from 'vitest';
import { arena } from '../arena.ts';
import { column } from './data.ts';

function gunner(ammo) {
  const scene = arena({ skills: { gun: { cooldown: 0.1, ammo, effects: [] } } });
  const hero = scene.hero();
  return { ...scene, hero, rounds: () => scene.combat.getSkill(hero, 'gun').ammo };
}

/** Equips the gun and has it fire five rounds, the last at 0.4 s. */
function afterFive(ammo) {
  const scene = gunner(ammo);
  scene.combat.equip(scene.hero, 'gun');
  scene.run(0.45);
  return scene;
}

test('a gun whose capacity a level lowers keeps its last round, then reloads to the new capacity', () => {
  const { combat, hero, run, seen } = afterFive({ capacity: [6, 4], reload: 1 });
  combat.equip(hero, 'gun', { level: 2 });
  run(2.4);
  expect(column(seen('cast'), 'time').slice(5)).toEqual([0.5, 1.5, 1.6, 1.7, 1.8, 2.8]);
});

test.each([
  [{ capacity: 6, reload: 1 }, 'a lower capacity'],
  [{ capacity: 5 }, 'a reload time when it is empty'],
])('a gun with %j goes on firing after a patch gives it %s', (ammo) => {
  const { combat, run, seen } = gunner({ capacity: 4, reload: 1 });
  combat.restore(afterFive(ammo).combat.snapshot());
  run(2.4);
  expect(column(seen('cast'), 'time')).toEqual([0.5, 1.5, 1.6, 1.7, 1.8, 2.8]);
});

test('rounds that the game gives all count, as far as they fit', () => {
  const { combat, hero, rounds } = afterFive({ capacity: [5, 3] });
  combat.equip(hero, 'gun', { level: 2 });
  const counts = [1, 1, 9].map((given) => {
    combat.reload(hero, 'gun', given);
    return rounds();
  });
  expect(counts).toEqual([1, 2, 3]);
});

test('a round given in mid-reload is fired at once, and the reload then begins again', () => {
  const { combat, hero, run, seen } = afterFive({ capacity: 5, reload: 1 });
  run(0.55);
  combat.reload(hero, 'gun', 1);
  run(1.05);
  expect(column(seen('cast'), 'time').slice(5)).toEqual([1, 2]);
});

test('casting by hand at changing levels neither jams the gun nor makes rounds', () => {
  const { combat, hero, run } = gunner({ capacity: [6, 4], reload: 1 });
  const results = [1, 1, 1, 2, 1, 2, 1, 2].map((level) => {
    run(0.1);
    return combat.cast(hero, 'gun', { level }).ok;
  });
  expect(results).toEqual([true, true, true, true, true, true, false, false]);
  run(1);
  expect(combat.cast(hero, 'gun', { level: 2 }).ok).toBe(true);
});

test('a level that raises the capacity in mid-reload lets the reload finish', () => {
  const { combat, hero, run, seen } = gunner({ capacity: [2, 3], reload: 1 });
  combat.equip(hero, 'gun');
  run(1);
  combat.equip(hero, 'gun', { level: 2 });
  run(0.5);
  expect(column(seen('cast'), 'time')).toEqual([0, 0.1, 1.1, 1.2, 1.3]);
});

test('getSkill takes the level of a skill that is cast by hand', () => {
  const { combat, hero } = gunner({ capacity: [2, 6] });
  combat.cast(hero, 'gun', { level: 2 });
  expect(combat.getSkill(hero, 'gun', { level: 2 })).toMatchObject({ equipped: false, level: 2, ammo: 5 });
});
