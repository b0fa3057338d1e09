import { expect, test } from 'vitest';
import { blast, bolt, damage, skill, stat } from './data.ts';
import { duel } from './duel.ts';

const pure = (amount, fields = {}) => damage(amount, { pure: true, ...fields });

const DEFENCES = {
  block: stat('blockChance', { add: 1 }),
  exposed: stat('damageTaken', { increase: 0.5 }),
  resistance: stat('physicalResistance', { add: 0.25 }),
  armour: stat('armor', { add: 3 }),
  shield: { absorb: { amount: 50 } },
  bubble: { absorb: { hits: 1 } },
};

const scene = (...effects) =>
  duel({
    damageTypes: ['fire'],
    modifiers: { ...DEFENCES, might: stat('damage', { multiply: 2 }), grace: { invulnerable: true } },
    projectiles: { bolt: bolt({ onHit: effects }) },
    skills: { stab: skill(...effects), boom: skill(blast(200, ...effects)) },
  });

test.each(Object.keys(DEFENCES).flatMap((name) => ['stab', 'gun', 'boom'].map((weapon) => [name, weapon])))(
  "pure damage skips the target's %s, by %s, and keeps the caster's stats",
  (name, weapon) => {
    const { combat, foe, give, cast, run, health, held } = scene(pure(10));
    combat.addModifier(foe, name);
    give('might');
    cast(weapon);
    run(0.5);
    expect([health(), held()]).toEqual([80, [[name, 1]]]);
  },
);

test.each(['stab', 'gun', 'boom'])('invulnerability stops it, by %s', (weapon) => {
  const { combat, foe, cast, run, health } = scene(pure(10));
  combat.addModifier(foe, 'grace');
  cast(weapon);
  run(0.5);
  expect(health()).toBe(100);
});

test('a block of other damage in the same hit stops it', () => {
  const { combat, foe, cast, health } = scene(pure(10), damage(1));
  combat.addModifier(foe, 'block');
  cast();
  expect(health()).toBe(100);
});

test('a price in health does not buy invulnerability', () => {
  const { combat, hero, cast, health } = scene(pure(40, { to: 'self' }));
  combat.updateActor(hero, { invulnerableAfterHit: 1 });
  cast();
  combat.damage(hero, 30);
  expect(health(hero)).toBe(30);
});
