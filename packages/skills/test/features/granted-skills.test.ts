import { expect, test } from 'vitest';
import { hurt, smallWorld } from '../small-world.ts';

test('a modifier equips its skills for as long as it lasts', () => {
  const { give, run, health } = smallWorld(
    { cooldown: 0.4, effects: [hurt(1, { to: 'self' })] },
    { modifiers: { frenzy: { duration: 1, skills: ['only'] } } },
  );
  give('frenzy');
  run(3);
  expect(health()).toBe(97);
});

test('a skill that the actor has anyway is left alone', () => {
  const { skills, skill, actor, give, run } = smallWorld(
    { effects: [] },
    { modifiers: { frenzy: { duration: 0.1, skills: ['only'] } } },
  );
  skills.slots.equip(actor, skill.id, 3);
  give('frenzy');
  run(0.5);
  expect(skills.slots.equippedLevel(actor, skill.id)).toBe(3);
});
