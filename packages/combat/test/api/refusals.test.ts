import { expect, test } from 'vitest';
import { arena, EAST } from '../arena.ts';
import { bolt, fire, stat } from '../builds/data.ts';

const DATA = {
  projectiles: { bolt: bolt(), stone: { path: { type: 'ballistic', speed: 10, gravity: 10 } } },
  skills: {
    near: { target: { range: 5 }, effects: [fire('bolt')] },
    volley: { target: { mode: 'random' }, effects: [fire('bolt', { count: 9 })] },
  },
  modifiers: {
    might: stat('damage', { add: 1 }),
    burn: { duration: 1, tags: ['fire'] },
    wet: { immuneTo: ['fire'] },
  },
};
const STRANGER = { x: 0, y: 0, team: 'strangers' };

test.each([
  [
    'a cast out of range',
    (combat, hero, target) => combat.cast(hero, 'near', { target }).reason,
    'out_of_range',
  ],
  [
    'a cast at a random target with no room',
    (combat, hero) => combat.cast(hero, 'volley').reason,
    'overflow',
  ],
  [
    'a spawn with no arc',
    (combat, owner) => combat.spawn('stone', { ...STRANGER, owner, at: { x: 900, y: 0 }, arcing: true }),
    undefined,
  ],
  ['a spawn with no room', (combat) => combat.spawn('bolt', { ...STRANGER, direction: EAST }), undefined],
  [
    'an ailment on the immune',
    (combat, source, target) => combat.addModifier(target, 'burn', { source }),
    false,
  ],
  ['damage to the invulnerable', (combat, source, target) => combat.damage(target, 1, { source }), undefined],
])('%s leaves the hash alone', (_, attempt, result) => {
  const { combat, hero, enemy, shoot } = arena(DATA, { maxProjectiles: 1 });
  const [caster, target] = [hero(), enemy(50, 0, { invulnerable: true }), enemy(60)];
  combat.addModifier(caster, 'might');
  combat.addModifier(target, 'wet');
  shoot('bolt');
  const before = combat.hash();
  expect(attempt(combat, caster, target)).toBe(result);
  expect(combat.hash()).toBe(before);
});

test('a snapshot keeps the refusals that overflow has yet to report', () => {
  const [first, second] = [0, 1].map(() => arena(DATA, { maxProjectiles: 0 }));
  first.shoot('bolt');
  second.combat.restore(first.combat.snapshot());
  second.combat.step();
  expect(second.seen('overflow')).toMatchObject([{ limit: 'maxProjectiles', refused: 1 }]);
});
