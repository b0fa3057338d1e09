import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { arena, RATES } from '../arena.ts';
import { obey, randomActor, randomCommand } from '../random-commands.ts';
import { randomContent, SKILLS } from '../random-content.ts';
import { rewrite } from '../saves/byte-format.js';
import { forAll } from '../saves/tools.ts';
import { blast, bolt, damage, fire, trigger } from './data.ts';

/** An empty arena whose clock stands at 2^`power` seconds. */
function lateArena(power, data, options) {
  const scene = arena(data, options);
  const { combat } = scene;
  combat.restore(
    rewrite(combat.snapshot(), ({ counters }) => {
      counters.Clock.tick = 2 ** power * combat.tickRate;
    }),
  );
  return scene;
}

const orb = bolt({
  path: { type: 'circle', orbitRadius: 1, degreesPerSecond: 90 },
  lifetime: 1.95,
  pierce: 255,
  rehitInterval: 0.1,
});
const lasting = { duration: 0.7, interval: 0.1, effects: [damage(1)] };

describe.each([24, 25, 30, 33].flatMap((power) => RATES.map((rate) => [power, rate])))(
  'after 2^%i s at %i Hz',
  (power, tickRate) => {
    test.each([
      ['with nobody in range', { cooldown: 1, target: { range: 5 }, effects: [damage(1)] }, 0],
      ['with no cooldown', { target: {}, effects: [damage(1)] }, 2 * tickRate],
      ['with a cooldown', { cooldown: 0.1, target: {}, effects: [damage(1)] }, 20],
      ['with charges', { cooldown: 0.3, charges: 3, target: {}, effects: [damage(1)] }, 3 + 6],
      [
        'with ammunition',
        { cooldown: 0.1, ammo: { capacity: 2, reload: 0.7 }, effects: [blast(99, damage(1))] },
        6,
      ],
      ['of a zone', { cooldown: 9, effects: [{ type: 'ground_zone', radius: 99, ...lasting }] }, 7],
      ['of a beam', { cooldown: 9, effects: [{ type: 'beam', length: 99, ...lasting }] }, 7],
      ['of an orb', { cooldown: 9, effects: [fire('orb', { muzzle: { forward: 50 } })] }, 20],
    ])('an equipped skill %s hits as often as ever', (_, go, hits) => {
      const scene = lateArena(power, { projectiles: { orb }, skills: { go } }, { tickRate });
      scene.enemy(50, 0, { radius: 10 });
      scene.combat.equip(scene.hero(), 'go');
      scene.run(2);
      expect(scene.seen('damage')).toHaveLength(hits);
    });

    test("a trigger's cooldown and a moment's invulnerability end on time", () => {
      const { combat, hero, enemy, run, seen } = lateArena(
        power,
        {
          skills: { jab: { cooldown: 0.1, target: {}, effects: [damage(1)] }, wince: { effects: [] } },
          modifiers: { nerves: trigger('hurt', 'wince', { cooldown: 0.1 }) },
        },
        { tickRate },
      );
      combat.addModifier(enemy(5, 0, { invulnerableAfterHit: 0.1 }), 'nerves');
      combat.equip(hero(), 'jab');
      run(2);
      expect(seen('cast').filter(({ skill }) => skill === 'wince')).toHaveLength(20);
    });
  },
);

test('a save from a time at which the shortest interval is lost in rounding is refused', () => {
  expect(() => lateArena(40, {})).toThrow(/Clock.tick/);
});

test('late random fights get through every step', () => {
  forAll(
    30,
    fc.integer({ min: 24, max: 33 }),
    randomContent,
    fc.array(randomActor, { minLength: 4, maxLength: 6 }),
    fc.array(randomCommand, { minLength: 10, maxLength: 30 }),
    (power, data, cast, commands) => {
      const { combat, run } = lateArena(power, data, { maxProjectiles: 300, maxWaitingProcs: 60 });
      const actors = cast.map((fields) => combat.addActor(fields));
      for (const [i, skill] of SKILLS.entries()) combat.equip(actors[i % 4], skill);
      for (const command of commands) obey(combat, actors, command);
      const { tick } = combat;
      run(0.5);
      expect(combat.tick).toBe(tick + 30);
    },
  );
});
