import { expect, test } from 'vitest';
import { Decay } from '../src/features/ballistics/decay.ts';
import { world } from './world.ts';

test.each([1e-3, 0.1, 0.2499, 0.2501, 3, 800])(
  'decay is exact on both sides of its series, at drag × time = %f',
  (drag) => {
    const { left, glide, drop } = Object.assign(new Decay(), { drag, time: 1 }).resolve();
    const expected = -Math.expm1(-drag) / drag;
    expect(left).toBeCloseTo(Math.exp(-drag), 14);
    expect(glide).toBeCloseTo(expected, 14);
    expect(drop).toBeCloseTo((1 - expected) / drag, 12);
  },
);

test('a ballistic shot that is fired along the ground lands at once', () => {
  const { shoot, tick, notes } = world({ type: 'ballistic', speed: 20, gravity: 10 });
  shoot();
  tick();
  expect(notes).toMatchObject([{ reason: 'landed', x: expect.closeTo(0, 4) }]);
});
