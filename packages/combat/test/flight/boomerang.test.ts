import { describe, expect, test } from 'vitest';
import { RATES } from '../arena.ts';
import { about, range } from './range.ts';

// It slows by 200 a second, so it turns at x=100 after 1 s.
const path = { type: 'boomerang', speed: 200, range: 100 };

describe.each(RATES)('at %d Hz', (tickRate) => {
  test('it stops at its range, and is collected where it was thrown', () => {
    const { combat, shoot, run, seen } = range({ path }, { tickRate });
    const shot = shoot('shot');
    for (const [x, vx] of [
      [75, 100],
      [100, 0],
      [75, -100],
    ]) {
      run(0.5);
      expect(combat.getProjectile(shot)).toMatchObject(about({ x, vx }));
    }
    run(0.5);
    expect(seen('despawn')).toMatchObject([about({ reason: 'collected', x: 0, time: 2 })]);
  });

  test.each([
    [true, [0.5, 1 + Math.sqrt(0.15)]],
    [false, [0.5]],
  ])('with hitsAgain %s, it hits at %j', (hitsAgain, moments) => {
    const { shoot, enemy, run, seen } = range({ path: { ...path, hitsAgain }, pierce: 255 }, { tickRate });
    enemy(80, 0, { radius: 5 });
    shoot('shot');
    run(2);
    expect(seen('hit')).toMatchObject(moments.map((time) => about({ time }, 4)));
  });

  test('it catches an owner who runs faster than it was thrown', () => {
    const { hero, shoot, run, seen } = range({ path }, { tickRate });
    shoot('shot', { owner: hero({ vy: 300 }) });
    run(10);
    const [{ reason, x, y, time }] = seen('despawn');
    expect(reason).toBe('collected');
    expect(Math.hypot(x, y - 300 * time)).toBeLessThan(301 / tickRate);
  });

  test('it does not return to a newcomer in the slot of its owner', () => {
    const { combat, hero, shoot, run, seen } = range({ path }, { tickRate });
    const owner = hero();
    shoot('shot', { owner });
    combat.removeActor(owner);
    hero({ y: 500 });
    run(2);
    expect(seen('despawn')).toMatchObject([about({ reason: 'collected', x: 0, y: 0 })]);
  });

  test('its lifetime can end it on the way back', () => {
    const { shoot, run, seen } = range({ path, lifetime: 1.5 }, { tickRate });
    shoot('shot');
    run(2);
    expect(seen('despawn')).toMatchObject([about({ reason: 'expired', x: 75 })]);
  });
});
