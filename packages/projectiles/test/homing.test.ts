import { expect, test } from 'vitest';
import { world } from './world.ts';

// 30° a tick, on a circle of radius about 19.
const homing = { type: 'homing', speed: 100, turnDegreesPerSecond: 300, range: 500 };

test.each([
  ['turns straight at a target within its turn', homing, 20, 300, 20],
  ['turns as far as it can to the left', homing, 100, 300, 30],
  ['turns as far as it can to the right', homing, -170, 300, -30],
  ['flies on past a target inside its turning circle', homing, 90, 15, 0],
  ['ignores a target out of range', homing, 90, 502, 0],
  ['is left alone if it does not home', { type: 'direction', speed: 100 }, 90, 300, 0],
])('a shot %s', (_, path, bearing, distance, turned) => {
  const { shots, homing: feature, shoot, enemy, tick } = world(path);
  const radians = (bearing * Math.PI) / 180;
  enemy(distance * Math.cos(radians), distance * Math.sin(radians), 1);
  const shot = shoot();
  tick(() => feature.steerAll());
  const { Flight, Position } = shots;
  expect((Math.atan2(Flight.headingY[shot], Flight.headingX[shot]) * 180) / Math.PI).toBeCloseTo(turned, 9);
  expect([Position.x[shot], Position.y[shot]]).toEqual([0, 0]);
});

test('a shot keeps its target when a nearer one appears', () => {
  const { shots, homing: feature, shoot, enemy, tick } = world(homing);
  enemy(400, 0, 1);
  const shot = shoot();
  tick(() => feature.steerAll());
  enemy(100, 100, 1);
  tick(() => feature.steerAll());
  expect(shots.Flight.headingX[shot]).toBe(1);
});

test.each([
  [true, 0.6],
  [false, 0],
])('with lead %s, it heads %d to the side of a crossing target', (lead, headingY) => {
  const {
    core,
    shots,
    homing: feature,
    shoot,
    enemy,
    tick,
  } = world({ ...homing, turnDegreesPerSecond: 900, lead });
  const target = enemy(80, 0, 1);
  core.bodies.Velocity.y[target] = 60;
  const shot = shoot();
  tick(() => feature.steerAll());
  expect(shots.Flight.headingY[shot]).toBeCloseTo(headingY, 9);
});
