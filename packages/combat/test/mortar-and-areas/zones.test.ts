import { describe, expect, test } from 'vitest';
import { arena, RATES } from '../arena.ts';
import { times } from '../flight/oracle.ts';
import { about, damage } from '../flight/range.ts';

function burning(fields, tickRate) {
  const zone = {
    type: 'ground_zone',
    radius: 50,
    duration: 3,
    interval: 0.25,
    effects: damage(5),
    ...fields,
  };
  const scene = arena({ skills: { embers: { effects: [zone] }, acid: { effects: [zone] } } }, { tickRate });
  const caster = scene.hero({ y: -500 });
  return {
    ...scene,
    light: (skill = 'embers', z = 0) => scene.combat.cast(caster, skill, { at: { x: 0, y: 0, z } }),
    total: () => scene.seen('damage').reduce((sum, { amount }) => sum + amount, 0),
  };
}

describe.each(RATES)('at %d Hz', (tickRate) => {
  test.each([
    [0.25, 3, 12],
    [0.1, 0.3, 3],
    [0.4, 1, 2],
    [0.002, 0.5, 250],
    [2, 1, 0],
  ])(
    'a pulse every %d s for %d s comes %d times, the first one interval in',
    (interval, duration, pulses) => {
      const { combat, light, enemy, run, seen, total } = burning({ interval, duration }, tickRate);
      enemy(10);
      light();
      run(4);
      expect(seen('damage')).toMatchObject(times(pulses, (i) => about({ time: (i + 1) * interval })));
      expect(total()).toBe(5 * pulses);
      expect(seen('zoneEnd')).toMatchObject([about({ time: duration })]);
      expect(combat.zones()).toEqual([]);
    },
  );

  test('a walker is affected only by the pulses that find it inside', () => {
    const { light, enemy, run, seen } = burning({}, tickRate);
    enemy(-100.1, 0, { vx: 100 });
    light();
    run(3);
    expect(seen('damage')).toMatchObject([0.75, 1, 1.25, 1.5].map((time) => about({ time })));
  });

  test.each([
    [true, 'embers', 120],
    [false, 'embers', 60],
    [false, 'acid', 120],
  ])('with stacks %s, embers and %s together deal %d', (stacks, second, amount) => {
    const { light, enemy, run, total } = burning({ stacks }, tickRate);
    enemy(10);
    light();
    light(second);
    run(4);
    expect(total()).toBe(amount);
  });

  test('zones that do not stack pulse as one, even out of step', () => {
    const { light, enemy, run, seen } = burning({ stacks: false }, tickRate);
    enemy(10);
    light();
    run(1 / 6);
    light();
    run(4);
    expect(seen('damage')).toMatchObject(times(12, (i) => about({ time: (i + 1) / 4 })));
  });

  describe.each(['level', 'stats'])('of two zones that do not stack, the stronger by %s', (by) => {
    /** The amounts of the pulses of zones that last 2 s and pulse every 0.5 s, each cast `gap` after the last. */
    function pulses(order, gap) {
      const zone = { type: 'ground_zone', radius: 50, duration: 2, interval: 0.5, stacks: false };
      const { combat, hero, enemy, run, seen } = arena(
        {
          skills: { acid: { effects: [{ ...zone, effects: damage([1, 20]) }] } },
          modifiers: { might: { stats: [{ stat: 'damage', multiply: 20 }] } },
        },
        { tickRate },
      );
      enemy(10);
      for (const strength of order) {
        const caster = hero();
        if (strength === 'strong' && by === 'stats') combat.addModifier(caster, 'might');
        combat.cast(caster, 'acid', { level: strength === 'strong' && by === 'level' ? 2 : 1 });
        run(gap);
      }
      run(4);
      return seen('damage').map(({ amount }) => amount);
    }

    test.each([0, 1 / 6])('takes over from one that began %d s before it', (gap) => {
      expect(pulses(['weak', 'strong'], gap)).toEqual([1, 20, 20, 20, 20]);
    });

    test('holds to its end, and leaves a weaker one the rest of its time', () => {
      // The weak zone pulses at 1⅔, 2⅙, 2⅔ and 3⅙ s, and the strong one's last pulse covers 2 to 2.5 s.
      expect(pulses(['strong', 'weak'], 7 / 6)).toEqual([20, 20, 20, 20, 1, 1]);
    });
  });
});

test.each([
  [{ x: 60, radius: 10 }, 60],
  [{ x: 60.001, radius: 10 }, 0],
  [{ x: 40, y: 50, box: { width: 20, depth: 20 } }, 60],
  [{ radius: 10, z: 100 }, 60],
  [{ radius: 10, z: 100.001 }, 0],
  [{ radius: 10, z: 80 }, 60],
  [{ radius: 10, z: 79.999 }, 0],
  [{ radius: 10, intangible: true }, 0],
  [{ radius: 10, team: 'player' }, 0],
])('a zone of radius 50 at z=100 deals to %j: %d', (actor, amount) => {
  const { light, enemy, run, total } = burning();
  enemy(0, 0, { z: 90, ...actor });
  light('embers', 100);
  run(3);
  expect(total()).toBe(amount);
});

test('a zone can be for allies', () => {
  const { light, enemy, run, seen } = burning({ hits: 'allies' });
  enemy(0);
  const target = enemy(0, 0, { team: 'player' });
  light();
  run(0.25);
  expect(seen('damage')).toMatchObject([{ target }]);
});
