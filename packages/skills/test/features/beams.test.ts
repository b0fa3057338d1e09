import { expect, test } from 'vitest';
import { hurt, near, smallWorld } from '../small-world.ts';

const beam = (more) => ({ effects: [{ type: 'beam', length: 50, effects: [hurt(1)], ...more }] });

test.each([
  [{}, [99, 99, 100, 100]],
  [{ pierce: 1 }, [99, 100, 100, 100]],
  [{ width: 10 }, [99, 99, 99, 100]],
])('an instant beam with %j', (more, expected) => {
  const { cast, addEnemy, healths } = smallWorld(beam(more));
  const enemies = [addEnemy(10), addEnemy(20), addEnemy(30, 4), addEnemy(60)];
  cast();
  expect(healths(enemies)).toEqual(expected);
});

test('a sustained beam sweeps, pulses at each interval, and ends', () => {
  const { skills, cast, addEnemy, run, healths } = smallWorld(
    beam({ width: 1, duration: 1, interval: 0.5, degreesPerSecond: 180 }),
  );
  const enemies = [addEnemy(10), addEnemy(0, 10), addEnemy(-10)];
  cast();
  run(0.5);
  const [{ to, remaining }] = skills.beams.list();
  expect([to.x, to.y, remaining]).toEqual(near([0, 50, 0.5]));
  run(1);
  expect([healths(enemies), skills.beams.list()]).toEqual([[100, 99, 99], []]);
});
