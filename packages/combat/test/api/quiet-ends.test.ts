import { expect, test } from 'vitest';
import { arena } from '../arena.ts';

const path = { type: 'direction', speed: 60 };
const data = {
  damageTypes: ['fire'],
  projectiles: {
    bolt: { path, onHit: [{ type: 'damage', amount: { base: 1, perLevel: 2 } }] },
    ember: { path, onHit: [{ type: 'damage', amount: 7, damageType: 'fire' }] },
  },
  skills: { echo: { effects: [{ type: 'damage', amount: 4 }] } },
  modifiers: { bell: { triggers: [{ on: 'hit', skill: 'echo' }] } },
};

const amounts = (seen) => seen('damage').map(({ amount }) => amount);

test('shots of several kinds and levels that land in one tick each do their own damage', () => {
  const { enemy, shoot, run, seen } = arena(data);
  enemy(30, 0, { health: 100 });
  shoot('bolt', { x: 0.4 });
  shoot('ember', { x: 0.3 });
  shoot('bolt', { x: 0.2, level: 3 });
  run(1);
  expect(amounts(seen)).toEqual([1, 7, 5]);
  expect(seen('damage').map(({ type }) => type === 'fire')).toEqual([false, true, false]);
});

test('a shot does not do the damage of one that has ended, or that a restore has undone', () => {
  const { combat, enemy, shoot, run, seen } = arena(data);
  enemy(30, 0, { health: 100 });
  shoot('bolt');
  run(1);
  const save = combat.snapshot();
  shoot('bolt', { level: 2 });
  shoot('bolt', { level: 2, y: 50 });
  run(0.6);
  combat.restore(save);
  shoot('bolt', { level: 3 });
  run(1);
  expect(amounts(seen)).toEqual([1, 3, 5]);
});

test('a trigger that is gained between two hits of one volley answers the second', () => {
  const { combat, hero, enemy, shoot, run, seen } = arena(data);
  const owner = hero();
  enemy(30, 0, { health: 100 });
  shoot('bolt', { owner, x: 20 });
  shoot('bolt', { owner, x: 1 });
  run(0.3);
  combat.addModifier(owner, 'bell');
  run(0.3);
  expect(amounts(seen)).toEqual([1, 1, 4]);
});

test('a reflected shot is credited to its new owner, among shots that all had one cast', () => {
  const parry = { effects: [{ type: 'reflect_shots', radius: 5 }] };
  const { combat, hero, enemy, shoot, run, seen } = arena({ ...data, skills: { ...data.skills, parry } });
  const owner = hero({ health: 100 });
  const parrier = enemy(40, 0, { radius: 1 });
  enemy(50, 50, { health: 100 });
  for (const y of [0, 50]) shoot('bolt', { owner, x: 20, y });
  run(0.27);
  combat.cast(parrier, 'parry');
  run(1);
  expect(seen('damage').map(({ source }) => source)).toEqual([owner, parrier]);
});

test('after a restore, each shot does its own damage, whatever those before it had in common', () => {
  const { combat, enemy, shoot, run, seen } = arena(data);
  enemy(30, 0, { health: 100 });
  shoot('bolt', { x: 1 });
  shoot('bolt', { level: 2 });
  const save = combat.snapshot();
  combat.clear();
  shoot('bolt', { level: 3 });
  combat.restore(save);
  run(1);
  expect(amounts(seen)).toEqual([1, 3]);
});
