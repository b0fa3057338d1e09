import { expect, test } from 'vitest';
import { near, smallWorld } from '../small-world.ts';

test('a shot casts at each interval from where it then is, until it ends', () => {
  const { skills, place, run, events } = smallWorld(
    { effects: [] },
    { path: { type: 'direction', speed: 10 }, onTimer: [{ skill: 'only', interval: 0.4 }] },
  );
  const shot = place(50);
  run(1);
  skills.payloads.discard(shot);
  run(1);
  expect(events('cast').map(({ x }) => x)).toEqual(near([54, 58]));
});

test('a skill with a target is cast only when it has one', () => {
  const { place, run, addEnemy, events } = smallWorld(
    { target: { range: 10 }, effects: [] },
    { onTimer: [{ skill: 'only', interval: 0.4 }] },
  );
  place(50);
  run(0.5);
  addEnemy(55);
  run(0.5);
  expect(events('cast').map(({ time }) => time)).toEqual(near([0.8]));
});
