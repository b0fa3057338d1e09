import { describe, expect, test } from 'vitest';
import { bolt, damage, fire, skill } from './data.ts';
import { duel, per } from './duel.ts';

const withItem = (item, data = {}) =>
  duel({
    damageTypes: ['fire'],
    skills: { scorch: skill(damage(10, { damageType: 'fire' })) },
    ...data,
    modifiers: { item, ...data.modifiers },
  });
const FIRE = { 'damageType.fire': true };

describe('tagged', () => {
  test('counts different modifiers, whatever their stacks, and not the tags of the actor', () => {
    const { combat, foe, give, cast, dealt } = withItem(
      { stats: [{ stat: 'damage', add: per('target.tagged.curse') }] },
      {
        modifiers: {
          hex: { tags: ['curse'] },
          bleed: { tags: ['curse'], duration: 5, stacking: 'independent' },
          boon: { tags: ['blessing'] },
        },
      },
    );
    give('item');
    combat.updateActor(foe, { tags: ['curse'] });
    for (const name of ['boon', 'hex', 'hex', 'bleed', 'bleed']) {
      combat.addModifier(foe, name);
      cast();
    }
    expect(dealt()).toEqual([10, 11, 11, 12, 12]);
  });
});

describe('incoming', () => {
  test('lets armour cap a hit, after damageTaken', () => {
    const { combat, foe, dealt } = withItem({
      stats: [
        { stat: 'damageTaken', multiply: 2 },
        { stat: 'armor', add: per('incoming', 1, { base: -15, min: 0 }) },
      ],
    });
    combat.addModifier(foe, 'item');
    for (const amount of [5, 10, 400]) combat.damage(foe, amount);
    expect(dealt()).toEqual([10, 15, 15]);
  });

  test("is the effect's own amount in a line of damage", () => {
    const { give, cast, dealt } = withItem(
      { stats: [{ stat: 'damage', multiply: 3, if: { incoming: { below: 5 } } }] },
      { skills: { prick: skill(damage(2)) } },
    );
    give('item');
    for (const name of ['prick', 'stab']) cast(name);
    expect(dealt()).toEqual([6, 10]);
  });
});

describe('damageType', () => {
  test('limits a line to one type, hit by hit', () => {
    const { give, cast, dealt } = withItem(
      { stats: [{ stat: 'damage', increase: 0.5, if: FIRE }] },
      {
        projectiles: { ember: bolt({ onHit: [damage(4, { damageType: 'fire' })] }) },
        skills: { both: skill(damage(10), damage(10, { damageType: 'fire' }), fire('ember')) },
      },
    );
    give('item');
    cast('both');
    expect(dealt(2)).toEqual([10, 15, 6]);
  });

  test('limits a trigger to one type', () => {
    const { give, cast, dealt } = withItem({ triggers: [{ on: 'hit', if: FIRE, effects: [damage(1)] }] });
    give('item');
    for (const name of ['stab', 'scorch']) cast(name);
    expect(dealt()).toEqual([10, 10, 1]);
  });

  test('is no type for getStat, whatever was dealt last', () => {
    const { combat, hero, foe, give, cast } = withItem({ stats: [{ stat: 'damage', add: 5, if: FIRE }] });
    give('item');
    cast('scorch');
    expect(combat.getStat(hero, 'damage', 10, { target: foe })).toBe(10);
  });
});

test("with per, a base may be outside the field's range", () => {
  const { cast, health } = duel({ skills: { trim: skill(damage(per('target.health', 1, { base: -70 }))) } });
  cast();
  cast('trim');
  expect(health()).toBe(70);
  cast();
  cast('trim');
  expect(health()).toBe(60);
});

test.each([
  [
    { stats: [{ stat: 'damage', add: 1, if: { 'damageType.fier': true } }] },
    'Did you mean "damageType.fire"?',
  ],
  [{ stats: [{ stat: 'damage', add: per('target.taged.curse') }] }, 'Did you mean "target.tagged.curse"?'],
  [{ stats: [{ stat: 'blockChance', add: 1, if: FIRE }] }, 'a block is rolled before the damage is known'],
  [{ stats: [{ stat: 'castRate', add: per('incoming') }] }, 'only `self` and `stacks` are known'],
  [{ triggers: [{ on: 'hit', if: { incoming: true }, effects: [] }] }, 'reads `triggerDamage` instead'],
  [{ triggers: [{ on: 'hit', effects: [damage(1, { if: FIRE })] }] }, 'of a trigger on damage'],
  [{ triggers: [{ on: 'healed', if: FIRE, effects: [] }] }, 'of a trigger on damage'],
])('%j is refused: %s', (item, message) => {
  expect(() => withItem(item)).toThrow(message);
});
