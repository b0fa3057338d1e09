import { describe, expect, test } from 'vitest';
import { arena } from '../arena.ts';
import { bolt, fire, trigger } from './data.ts';

const [left, right] = [{ slot: 'left' }, { slot: 'right' }];
const effects = [{ type: 'aura', radius: 1, interval: 1, effects: [] }, fire('orb')];
const orb = { path: { type: 'circle', orbitRadius: 2, degreesPerSecond: 90, followOwner: true } };

/** The gun fires once, and its shot kills at 0.5 s. */
function fitted(gem, slots = [left]) {
  const scene = arena({
    projectiles: { bolt: bolt(), orb },
    skills: {
      gun: { cooldown: 99, target: {}, effects: [fire('bolt')] },
      bow: { cooldown: 99, effects: [fire('bolt')] },
      halo: { cooldown: 99, effects },
      slow_halo: { windup: 1, effects },
    },
    modifiers: { gem: { maxStacks: 2, ...gem } },
  });
  const { combat } = scene;
  const hero = scene.hero();
  scene.enemy(300, 0, { health: 10 });
  for (const slot of slots) {
    combat.addModifier(hero, 'gem', slot);
    combat.equip(hero, 'gun', slot);
  }
  const followers = () => [combat.zones().length, combat.liveProjectiles('orb').length];
  return { ...scene, hero, followers };
}

describe.each([
  ['unequip', 'gun'],
  ['removeModifier', 'gem'],
])('%s(%s)', (call, name) => {
  test.each([
    ['a skill', trigger('cast', 'halo')],
    ['its own effects', { triggers: [{ on: 'cast', effects }] }],
  ])('ends the aura and orbs that the gem in that slot raised with %s', (_, gem) => {
    const { combat, hero, run, followers } = fitted(gem, [left, right]);
    run(1);
    expect(followers()).toEqual([2, 2]);
    combat[call](hero, name, left);
    expect(followers()).toEqual([1, 1]);
  });

  test.each([
    ['hit', 'in flight', 0.25],
    ['kill', 'in flight', 0.25],
    ['kill', 'winding up', 0.75],
  ])('lets none begin on a %s, from what is %s, even across a save', (on, _, seconds) => {
    const { combat, hero, run, seen, followers } = fitted(trigger(on, 'slow_halo'));
    run(seconds);
    combat[call](hero, name, left);
    combat.restore(combat.snapshot());
    run(2);
    expect([seen('kill').length, ...followers()]).toEqual([1, 0, 0]);
  });
});

test('a gem answers a weapon that is equipped again', () => {
  const { combat, hero, run, followers } = fitted(trigger('cast', 'halo'));
  combat.unequip(hero, 'gun', left);
  combat.equip(hero, 'gun', left);
  run(1);
  expect(followers()).toEqual([1, 1]);
});

test("an aura that did not answer the weapon lasts until the gem's last stack is removed", () => {
  const { combat, hero, followers } = fitted(trigger('gained', 'halo'));
  combat.unequip(hero, 'gun', left);
  combat.addModifier(hero, 'gem', left);
  const auras = [1, 2].map(() => {
    combat.removeModifier(hero, 'gem', left);
    return followers()[0];
  });
  expect(auras).toEqual([1, 0]);
});

test.each([
  ['its skill', trigger('hit', 'halo')],
  ['a cast effect', { triggers: [{ on: 'hit', effects: [{ type: 'cast', skill: 'halo' }] }] }],
])(
  'removing a gem leaves an aura that it raised by %s, while that skill is itself equipped there',
  (_, gem) => {
    const { combat, hero, run, followers } = fitted(gem);
    combat.equip(hero, 'halo', left);
    run(1);
    combat.removeModifier(hero, 'gem', left);
    expect(followers()[0]).toBe(1);
    combat.unequip(hero, 'halo', left);
    expect(followers()).toEqual([0, 0]);
  },
);

test('unequipping a weapon that is already out leaves what the gem raised for the next', () => {
  const { combat, hero, run, followers } = fitted(trigger('cast', 'halo'));
  run(0.1);
  combat.unequip(hero, 'gun', left);
  combat.equip(hero, 'bow', left);
  run(0.1);
  combat.unequip(hero, 'gun', left);
  expect(followers()).toEqual([1, 1]);
});
