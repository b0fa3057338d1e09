import { expect, test } from 'vitest';
import { apply, blast, damage, skill } from './data.ts';
import { duel, per } from './duel.ts';

const poison = { duration: 9, maxStacks: 9, tags: ['toxin'] };
const bleed = { duration: 9, stacking: 'independent', tags: ['toxin'] };

/** The foe has 3 poison and 2 bleeds, and a bystander is beside it. */
function sickbed(modifiers, skills = {}) {
  const scene = duel({ modifiers: { poison, bleed, ...modifiers }, skills });
  const { combat, foe } = scene;
  combat.addModifier(foe, 'poison', { stacks: 3 });
  for (let i = 0; i < 2; i++) combat.addModifier(foe, 'bleed');
  return { ...scene, bystander: scene.enemy(110, 0, { health: 100 }) };
}

test.each([
  ['stacks.poison', 3],
  ['stacks.bleed', 2],
  ['tag.toxin', 1],
  ['tagged.toxin', 2],
])("a kill trigger's effects read target.%s as the victim died", (reading, value) => {
  const feast = { type: 'heal', to: 'self', amount: per(`target.${reading}`) };
  const { combat, hero, foe, give, health, held } = sickbed({
    leech: { triggers: [{ on: 'kill', effects: [feast] }] },
  });
  give('leech');
  combat.damage(hero, 50);
  combat.damage(foe, 100, { source: hero });
  expect([health(hero), held(foe)]).toEqual([50 + value, []]);
});

test("a death trigger's effects read their holder as it died", () => {
  const spread = { ...blast(20, apply('poison', { stacks: per('self.stacks.poison') })), hits: 'allies' };
  const { combat, foe, bystander, held } = sickbed({
    plague: { triggers: [{ on: 'death', effects: [spread] }] },
  });
  combat.addModifier(foe, 'plague');
  combat.damage(foe, 100);
  expect(held(bystander)).toEqual([['poison', 3]]);
});

test('the rest of a hit reads the victim alike, whether or not it has killed', () => {
  const burst = { ...blast(20, damage(7)), if: { 'target.tag.toxin': true } };
  const { cast, health, bystander } = sickbed({}, { lance: skill(damage(100), burst) });
  cast('lance');
  expect(health(bystander)).toBe(93);
});

test("a newcomer in a corpse's place reads as itself", () => {
  const { combat, foe, enemy, cast, health } = sickbed(
    {},
    { probe: skill(damage(per('target.stacks.poison'))) },
  );
  combat.damage(foe, 100);
  combat.removeActor(foe);
  const newcomer = enemy(50, 0, { health: 100 });
  combat.addModifier(newcomer, 'poison');
  cast('probe', newcomer);
  expect(health(newcomer)).toBe(99);
});

test('a save with such a corpse opens under content that has lost the ailment', () => {
  const skills = { probe: skill(damage(per('target.health'))) };
  const { combat, foe } = sickbed({}, skills);
  combat.damage(foe, 100);
  const later = duel({ skills });
  later.combat.restore(combat.snapshot());
  expect(later.combat.getActor(foe).alive).toBe(false);
});
