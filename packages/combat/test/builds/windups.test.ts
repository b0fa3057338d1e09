import { describe, expect, test } from 'vitest';
import { arena, RATES } from '../arena.ts';
import { blast, column, damage, skill, stat, trigger } from './data.ts';

describe('after a windup', () => {
  test.each(RATES)(
    'a swing keeps its direction, though its caster has passed the spot, at %i Hz',
    (tickRate) => {
      const arc = { type: 'melee_arc', radius: 60, effects: [damage(10)] };
      const { combat, hero, enemy, run, seen } = arena(
        { skills: { club: { windup: 0.6, target: {}, effects: [arc] } } },
        { tickRate },
      );
      const fleeing = enemy(30, 0, { vx: 100 });
      // At 0.6 s the caster is at 60, the spot at 30 and the target at 90.
      combat.cast(hero({ vx: 100 }), 'club');
      run(1);
      expect(column(seen('damage'), 'target')).toEqual([fleeing]);
    },
  );

  test("a beam stays where it was aimed, whatever its caster's standing aim", () => {
    const beam = { type: 'beam', length: 300, duration: 2, interval: 0.25, effects: [damage(1)] };
    const { combat, hero, enemy, run, seen } = arena({
      skills: { ray: { cooldown: 9, windup: 0.5, target: {}, effects: [beam] } },
    });
    enemy(100, 0, { radius: 10 });
    const caster = hero();
    combat.updateActor(caster, { aim: { x: 0, y: 1 } });
    combat.equip(caster, 'ray');
    run(3);
    expect(seen('damage')).toHaveLength(8);
  });

  const skills = {
    slam: { windup: 1, effects: [blast(30)] },
    combo: skill({ type: 'cast', skill: 'slam' }),
    cleave: skill({ type: 'melee_arc', radius: 60, effects: [{ type: 'cast', skill: 'slam' }] }),
  };

  test.each([
    ['its caster', 'slam', 100],
    ['its caster, if another skill cast it there', 'combo', 100],
    ['the place of the victim that it was cast on', 'cleave', 40],
  ])('an unaimed blast is at %s', (_, name, x) => {
    const { combat, hero, enemy, run, seen } = arena({ skills });
    enemy(40);
    combat.cast(hero({ vx: 100, facing: { x: 1, y: 0 } }), name);
    run(2);
    expect(column(seen('blast'), 'x')).toEqual([x]);
  });
});

test.each([
  [true, 0],
  [false, 1],
])(
  "a stunned holder's trigger announces only a windup that begins (interruptible: %s)",
  (interruptible, casts) => {
    const { combat, hero, run, seen } = arena({
      skills: { slam: { windup: 1, interruptible, effects: [blast(30)] } },
      modifiers: {
        charm: trigger('hurt', 'slam'),
        stun: stat('castRate', { multiply: 0 }, { duration: 0.5 }),
      },
    });
    const holder = hero({ health: 100 });
    for (const modifier of ['charm', 'stun']) combat.addModifier(holder, modifier);
    combat.damage(holder, 1);
    run(2);
    expect([seen('cast').length, seen('blast').length]).toEqual([casts, casts]);
  },
);
