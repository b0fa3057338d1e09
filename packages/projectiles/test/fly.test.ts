import { expect, test } from 'vitest';
import { world } from './world.ts';

const path = { type: 'direction', speed: 1000 };
const at = (x) => ({ x: expect.closeTo(x, 9), time: expect.closeTo(x / 1000, 9) });

test('contacts reach the rules in order of time, across all shots', () => {
  const { shoot, enemy, tick, notes } = world(path, { pierce: 5 });
  const [last, first, middle] = [enemy(85, 0, 5), enemy(25, 0, 5), enemy(55, 100, 5)];
  const shots = [shoot(), shoot(100)];
  tick();
  expect(notes).toEqual([
    { shot: shots[0], target: first, ...at(20) },
    { shot: shots[1], target: middle, ...at(50) },
    { shot: shots[0], target: last, ...at(80) },
  ]);
});

test('a spent shot ends at the contact, and its later ones lapse', () => {
  const { shots, shoot, enemy, tick, notes } = world(path, { lifetime: 0.09 });
  const target = enemy(25, 0, 5);
  enemy(55, 0, 5);
  const shot = shoot();
  tick();
  expect(notes).toEqual([
    { shot, target, ...at(20) },
    { shot, reason: 'spent', ...at(20) },
  ]);
  expect(shots.count).toBe(0);
});

test('a shot that pierces finishes its tick', () => {
  const { shots, shoot, enemy, tick, notes } = world(path, { pierce: 5 });
  enemy(25, 0, 5);
  const shot = shoot();
  tick();
  expect([notes.length, shots.Position.x[shot]]).toEqual([1, 100]);
});

test('a chain sweeps the rest of the tick on the new course', () => {
  const { shoot, enemy, tick, notes } = world(path, { chains: 1 });
  const route = [enemy(25, 0, 5), enemy(20, 50, 5)];
  enemy(90, 0, 5);
  const shot = shoot();
  tick();
  expect(notes).toMatchObject([
    { target: route[0] },
    { target: route[1], time: expect.closeTo(0.065, 9) },
    { shot, reason: 'spent' },
  ]);
});

test('a body that dies earlier in the tick stops no more shots', () => {
  const onHit = (target, { bodies }) => bodies.halt(target);
  const { shots, shoot, enemy, tick } = world(path, { onHit });
  enemy(50, 0, 5);
  const [glancing] = [shoot(3), shoot(0)];
  tick();
  expect([...shots.flying]).toEqual([glancing]);
});

test('the rules are told of each fork before its parent ends', () => {
  const { shoot, enemy, tick, notes } = world(path, { forks: 1 });
  const target = enemy(25, 0, 5);
  const shot = shoot();
  tick();
  expect(notes).toMatchObject([{ target }, { forked: true }, { forked: true }, { shot, reason: 'spent' }]);
});

test('a shot expires at its exact time within the tick', () => {
  const { shoot, tick, notes } = world(path, { lifetime: 0.125 });
  const shot = shoot();
  tick();
  tick();
  expect(notes).toEqual([{ shot, reason: 'expired', ...at(125) }]);
});
