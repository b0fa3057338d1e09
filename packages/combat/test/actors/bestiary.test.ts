import { createCombat, defineContent } from 'fusillade';
import { arsenal } from 'fusillade/arsenal';
import { expect, test } from 'vitest';
import { addHero, apart, listen, run } from './tools.ts';

const content = defineContent(arsenal);
const enemies = Object.keys(arsenal.actors).filter((type) => arsenal.actors[type].meta.role !== 'summon');

function meet(type) {
  const combat = createCombat({ content });
  const hero = addHero(combat, { radius: 12 });
  const enemy = combat.addActor({ type, x: 330, y: 0, team: 'enemy' });
  return { combat, hero, enemy };
}

test.each(enemies)('a %s comes round a pillar and hurts the hero, and its line leaves gems', (type) => {
  const { combat, hero } = meet(type);
  const damage = listen(combat, 'damage');
  combat.addBox({ x: 150, y: 0, width: 40, depth: 80 });
  run(combat, 15, () => damage.length > 0);
  expect(damage[0]?.target).toBe(hero);

  run(combat, 1, () => {
    for (const { actor, team } of combat.actors()) if (team === 'enemy') combat.damage(actor, 1e4);
  });
  const gems = combat.pickups().filter(({ name }) => name.endsWith('gem'));
  expect(gems).toHaveLength({ large_slime: 4, slime: 2, lich: 5 }[type] ?? 1);
});

test('a bat is quick and frail, and a zombie slow and sturdy', () => {
  const after = ['bat', 'zombie'].map((type) => {
    const { combat, hero, enemy } = meet(type);
    run(combat, 1);
    const walked = 330 - apart(combat, hero, enemy);
    combat.damage(enemy, 50);
    return [Math.round(walked), combat.getActor(enemy).health];
  });
  expect(after).toEqual([
    [110, 0],
    [55, 30],
  ]);
});

test('the lich leaves five large gems and a heart, which heals', () => {
  const { combat, hero, enemy } = meet('lich');
  const heals = listen(combat, 'heal');
  combat.damage(enemy, 1e4);
  expect(
    combat
      .pickups()
      .map(({ name }) => name)
      .sort(),
  ).toEqual(['heart', ...Array(5).fill('large_gem')]);
  combat.updateActor(hero, { health: 10, maxHealth: 100, pickupRadius: 500 });
  run(combat, 3);
  expect([combat.pickups(), heals.map(({ amount }) => amount)]).toEqual([[], [20]]);
});

test('a skeleton archer keeps its distance', () => {
  const { combat, hero, enemy } = meet('skeleton_archer');
  run(combat, 6);
  expect(apart(combat, hero, enemy)).toBeGreaterThan(173);
  expect(apart(combat, hero, enemy)).toBeLessThan(273);
});

test('the lich fires rings, then calls bats, and then charges', () => {
  const { combat, hero, enemy } = meet('lich');
  const casts = listen(combat, 'cast');
  const phases = [0, 900, 900].map((amount) => {
    combat.damage(enemy, amount);
    casts.length = 0;
    run(combat, 8);
    const skills = new Set(casts.filter(({ caster }) => caster === enemy).map(({ skill }) => skill));
    return [[...skills].sort(), apart(combat, hero, enemy) < 100];
  });
  expect(phases).toEqual([
    [['lich_ring'], false],
    [['lich_call', 'lich_ring'], false],
    [['lich_call', 'lich_ring', 'monster_maul'], true],
  ]);
});
