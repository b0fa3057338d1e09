import { expect, test } from 'vitest';
import { arena } from '../arena.ts';
import { blast, bolt, column, damage, fire, skill } from '../builds/data.ts';

test.each([
  ['pixels', 1, 0],
  ['metres', 0.01, 0],
  ['a place 1e8 away', 1, 1e8],
  ['a unit in which the boss has a radius of 50,000', 1000, 0],
])('a fight in %s needs no tuning', (_, unit, x) => {
  const chain = { type: 'chain_lightning', range: 90 * unit, jumps: 1, effects: [damage(3)] };
  const { combat, hero, enemy, run, seen } = arena({
    projectiles: {
      bolt: bolt({
        path: { type: 'direction', speed: 600 * unit },
        onHit: [damage(1), chain],
        onDespawn: [{ skill: 'pop' }],
      }),
    },
    skills: {
      shoot: { cooldown: 9, target: { range: 300 * unit }, effects: [fire('bolt')] },
      pop: skill(blast(20 * unit, damage(2))),
    },
  });
  enemy(x - 1e8);
  const boss = enemy(x + 200 * unit, 0, { radius: 50 * unit });
  const minion = enemy(x + 150 * unit, 60 * unit, { radius: unit });
  combat.equip(hero({ x }), 'shoot');
  run(1);
  expect(column(seen('damage'), 'target')).toEqual([boss, minion, boss]);
  expect(column(seen('damage'), 'time')).toEqual([0.25, 0.25, 0.25]);
});
