import { expect, test } from 'vitest';
import { world } from './world.ts';

const path = { type: 'direction', speed: 1000 };
const at = (x) => ({ x: expect.closeTo(x, 9), time: expect.closeTo(x / 1000, 9) });

test('every shot in every block moves to the end of the tick, and remembers where it was', () => {
  const { projectiles, shoot, tick, notes } = world(path);
  const shots = Array.from({ length: 600 }, (_, y) => shoot(y));
  tick();
  tick();
  const { Position, PreviousPosition } = projectiles.core.entities;
  const places = shots.map((shot) => [PreviousPosition.x[shot], Position.x[shot], Position.y[shot]]);
  expect(places).toEqual(shots.map((_, y) => [100, 200, y]));
  expect(notes).toEqual([]);
});

test('contacts reach the rules in order of time, across all shots', () => {
  const { shoot, enemy, tick, notes } = world(path, { resolve: () => 'pass' });
  const [last, first, middle] = [enemy(85, 0, 5), enemy(25, 0, 5), enemy(55, 100, 5)];
  const shots = [shoot(), shoot(100)];
  tick();
  expect(notes).toEqual([
    { shot: shots[0], target: first, ...at(20) },
    { shot: shots[1], target: middle, ...at(50) },
    { shot: shots[0], target: last, ...at(80) },
  ]);
});

test('stop ends the shot at the contact, and withdraws its later ones', () => {
  const { projectiles, shoot, enemy, tick, notes } = world(path, { lifetime: 0.09 });
  const target = enemy(25, 0, 5);
  enemy(55, 0, 5);
  const shot = shoot();
  tick();
  expect(notes).toEqual([
    { shot, target, ...at(20) },
    { shot, reason: 'spent', ...at(20) },
  ]);
  expect(projectiles.count).toBe(0);
});

test.each(['pass', 'ignore'])('after %s, the shot finishes its tick', (outcome) => {
  const { projectiles, shoot, enemy, tick, notes } = world(path, { resolve: () => outcome });
  enemy(25, 0, 5);
  const shot = shoot();
  tick();
  expect([notes.length, projectiles.Position.x[shot]]).toEqual([1, 100]);
});

test('redirect sweeps the rest of the tick on the new course', () => {
  const resolve = ({ shot, target }, { hits, turn }) => {
    hits.spare(shot, target);
    turn.heading.clear().y = 1;
    return 'redirect';
  };
  const { projectiles, shoot, enemy, tick, notes } = world(path, { resolve });
  const route = [enemy(25, 0, 5), enemy(20, 50, 5)];
  enemy(60, 0, 5);
  const shot = shoot();
  tick();
  expect(notes.map(({ target }) => target)).toEqual(route);
  expect(projectiles.Position.y[shot]).toBeCloseTo(80, 9);
});

test('a body that dies earlier in the tick stops no more shots', () => {
  const resolve = ({ target }, { core }) => {
    core.bodies.halt(target);
    return 'stop';
  };
  const { projectiles, shoot, enemy, tick } = world(path, { resolve });
  enemy(50, 0, 5);
  const [glancing] = [shoot(3), shoot(0)];
  tick();
  expect([...projectiles.flying]).toEqual([glancing]);
});

test('the rules are told of each fork before its parent ends', () => {
  const resolve = (contact, { hits }) => hits.carryOn(contact);
  const { shoot, enemy, tick, notes } = world(path, { resolve, forks: 1 });
  const target = enemy(25, 0, 5);
  const shot = shoot();
  tick();
  expect(notes).toMatchObject([{ target }, { cloned: true }, { cloned: true }, { shot, reason: 'spent' }]);
});

test('a shot expires at its exact time within the tick', () => {
  const { shoot, tick, notes } = world(path, { lifetime: 0.125 });
  const shot = shoot();
  tick();
  tick();
  expect(notes).toEqual([{ shot, reason: 'expired', ...at(125) }]);
});
