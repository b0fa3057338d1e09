import { createCombat, defineContent, defineEffect, field } from 'fusillade';
import { expect, test } from 'vitest';

const ray = defineEffect({
  type: 'ray',
  about: 'A sustained beam of our own.',
  fields: { effects: field.effects('What it does.') },
  apply: (use, _settings, context) => context.repeat(use, { interval: 0.25, duration: 1 }),
  pulse: (use, { effects }, context) =>
    context.runAlong(use, { length: 100, width: 0, pierce: 255, hits: 'enemies' }, effects),
});

const contentWith = (effects) =>
  defineContent(
    { skills: { ray: { effects } }, modifiers: { stun: { stats: [{ stat: 'castRate', multiply: 0 }] } } },
    { kinds: [ray] },
  );
const content = contentWith([{ type: 'ray', effects: [{ type: 'damage', amount: 5 }] }]);

function run(combat, seconds) {
  for (let tick = 0; tick < seconds * 60; tick++) combat.step();
}

/** A ray that has pulsed twice of its four times. */
function halfWay() {
  const combat = createCombat({ content });
  const hero = combat.addActor({ x: 0, y: 0, radius: 5, team: 'player', health: 1 });
  const foes = [50, 90, 150].map((x) => combat.addActor({ x, y: 0, radius: 5, team: 'enemy', health: 100 }));
  combat.cast(hero, 'ray', { direction: { x: 1, y: 0 } });
  run(combat, 0.6);
  return { combat, hero, healths: (of = combat) => foes.map((foe) => of.getActor(foe).health) };
}

test("a game's lasting effect pulses for its duration, and carries on from a save", () => {
  const { combat, healths } = halfWay();
  const copy = createCombat({ content });
  copy.restore(combat.snapshot());
  for (const each of [combat, copy]) run(each, 2);
  expect(healths(copy)).toEqual([80, 80, 100]);
  expect(copy.hash()).toBe(combat.hash());
});

test.each([
  ['a stun', (combat, hero) => combat.addModifier(hero, 'stun')],
  ['death', (combat, hero) => combat.damage(hero, 1)],
  ['removal', (combat, hero) => combat.removeActor(hero)],
  ['an unequip', (combat, hero) => combat.unequip(hero, 'ray')],
  ['clear', (combat) => combat.clear()],
])('%s ends it', (_name, act) => {
  const { combat, hero, healths } = halfWay();
  act(combat, hero);
  run(combat, 2);
  expect(healths()).toEqual([90, 90, 100]);
});

test('a patch that removes the effect drops its timer, and says so', () => {
  const patched = createCombat({ content: contentWith([]) });
  expect(patched.restore(halfWay().combat.snapshot()).dropped).toEqual([
    { kind: 'timer', key: 'skills.ray.effects[0]', handle: undefined },
  ]);
});
