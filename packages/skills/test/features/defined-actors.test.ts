import { expect, test } from 'vitest';
import { smallWorld, stat } from '../small-world.ts';

test("an actor has its definition's health and modifiers", () => {
  const { addDefined, strike, health } = smallWorld(
    { effects: [] },
    {
      actors: { knight: { radius: 1, health: 30, modifiers: ['armour'] } },
      modifiers: { armour: stat('damageTaken', { multiply: 0.5 }) },
    },
  );
  const knight = addDefined('knight', 10);
  strike(knight, 10);
  expect(health(knight)).toBe(25);
});

test.each([
  [false, ['death']],
  [true, []],
])('with keepCorpse: %s, the removals after its death are %j', (keepCorpse, reasons) => {
  const { addDefined, strike, run, events } = smallWorld(
    { effects: [] },
    { actors: { rat: { radius: 1, health: 1, keepCorpse } } },
  );
  strike(addDefined('rat', 10), 1);
  run(0.3);
  expect(events('actorRemoved').map(({ reason }) => reason)).toEqual(reasons);
});
