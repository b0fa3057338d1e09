import { defineContent } from 'fusillade';
import { arsenal } from 'fusillade/arsenal';
import { describe, expect, test } from 'vitest';
import { arena } from './arena.ts';

const named = (section, role) => Object.keys(section).filter((name) => section[name].meta.role === role);
const weapons = named(arsenal.skills, 'weapon');
const items = named(arsenal.modifiers, 'item');

const scorch = {
  cooldown: 1,
  target: {},
  effects: [
    { type: 'damage', amount: 10, damageType: 'fire' },
    { type: 'apply', modifier: 'burning' },
  ],
};

/** A walled fight in which the hero hits, misses, kills, is hurt and at last dies. */
function skirmish(equipped, held) {
  const fight = arena({ ...arsenal, skills: { ...arsenal.skills, scorch } });
  const { combat } = fight;
  const hero = fight.hero({ radius: 12, health: 1000, vy: 2 });
  for (let i = 0; i < 24; i++) {
    const distance = 70 + 9 * i;
    fight.enemy(distance * Math.cos(i), distance * Math.sin(i), { radius: 14, health: 30 + 10 * i, vy: 5 });
  }
  combat.equip(fight.enemy(-200, 0, { radius: 14 }), 'scorch');
  combat.addWall({ x1: 150, y1: -400, x2: 150, y2: 400 });
  for (const weapon of equipped) combat.equip(hero, weapon);
  for (const item of held) combat.addModifier(hero, item);
  fight.run(6.5);
  combat.updateActor(hero, { health: 0 });
  fight.run(20);
  return fight;
}

describe('the arsenal', () => {
  test('is valid content, and survives JSON', () => {
    const copy = JSON.parse(JSON.stringify(arsenal));
    expect(copy).toEqual(arsenal);
    expect(() => defineContent(copy)).not.toThrow();
    expect(weapons.length).toBeGreaterThanOrEqual(24);
    expect(items.length).toBeGreaterThanOrEqual(30);
  });

  test('has no projectile, part or condition that nothing uses', () => {
    const text = JSON.stringify(arsenal);
    const uses = [
      ...Object.keys(arsenal.projectiles).map((name) => `"projectile":"${name}"`),
      ...Object.keys(arsenal.pickups).map((name) => `"pickup":"${name}"`),
      ...named(arsenal.actors, 'summon').map((name) => `"actor":"${name}"`),
      ...['ailment', 'buff']
        .flatMap((role) => named(arsenal.modifiers, role))
        .map((name) => `"modifier":"${name}"`),
    ];
    expect(uses.filter((use) => !text.includes(use))).toEqual([]);
    // A part is named where it is defined, and wherever it is cast or listed.
    const parts = [...named(arsenal.skills, 'part'), ...named(arsenal.modifiers, 'part')];
    expect(parts.filter((name) => text.split(`"${name}"`).length < 3)).toEqual([]);
  });
});

describe.each(weapons)('%s', (weapon) => {
  function damageAt(level) {
    const { combat, hero, enemy, run, seen } = arena(arsenal);
    combat.equip(hero({ radius: 12 }), weapon, { level });
    const dummy = enemy(92, 0, { radius: 16, driven: true });
    run(10);
    return seen('damage').reduce((sum, { target, amount }) => sum + (target === dummy ? amount : 0), 0);
  }

  test('hurts a dummy, and more at a higher level', () => {
    expect(damageAt(1)).toBeGreaterThan(30);
    expect(damageAt(5)).toBeGreaterThan(damageAt(1));
  });
});

test('all items run together, with every weapon, and leave nothing behind', () => {
  const { combat, seen } = skirmish(weapons, items);
  expect(seen('kill').length).toBeGreaterThan(20);
  expect(seen('damage').every(({ amount }) => Number.isFinite(amount))).toBe(true);
  expect(seen('overflow')).toEqual([]);
  expect(seen('despawn').length).toBe(seen('spawn').length);
  expect([combat.projectileCount, combat.zones(), combat.beams()]).toEqual([0, [], []]);
});
