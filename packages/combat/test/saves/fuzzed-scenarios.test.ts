import fc from 'fast-check';
import { defineContent, openScenario, recordCombat } from 'fusillade';
import { expect, test } from 'vitest';
import { EVERY_COMMAND, SMALL_CONTENT, setUp } from './every-command.ts';
import { hostileJson, mutated } from './mutations.ts';
import { forAll, refusalOf } from './tools.ts';

function record(fromSnapshot) {
  const { combat, scenario } = recordCombat({ content: defineContent(SMALL_CONTENT), allies: [['a', 'c']] });
  const things = setUp(combat);
  if (fromSnapshot) combat.restore(combat.snapshot());
  for (const give of Object.values(EVERY_COMMAND)) give(combat, things);
  combat.step();
  return scenario();
}

const scenarios = fc.constantFrom(record(false), record(true));
const index = fc.noBias(fc.nat());

/** A scenario may rightly ask for millions of ticks, so only the first few are played. */
function outcomeOf(scenario) {
  const error = refusalOf(() => {
    const player = openScenario(scenario);
    for (let i = 0; i < 3; i++) player.step();
  });
  return error?.code ?? 'played';
}

const OUTCOMES = ['played', 'invalid_scenario', 'invalid_content'];

test('with any value replaced, it plays or is refused', () => {
  forAll(250, scenarios, index, hostileJson, (scenario, place, value) => {
    expect(OUTCOMES).toContain(outcomeOf(mutated(scenario, place, value)));
  });
});

test('with any field of its header replaced, it plays or is refused', () => {
  const key = fc.constantFrom('scenario', 'content', 'seed', 'options', 'start', 'ticks', 'checkpoints');
  forAll(150, scenarios, key, hostileJson, (scenario, field, value) => {
    expect(OUTCOMES).toContain(outcomeOf({ ...scenario, [field]: value }));
  });
});

test('with any letter of its text replaced, it plays or is refused', () => {
  forAll(200, scenarios, index, fc.string({ maxLength: 1 }), (scenario, place, letter) => {
    const text = JSON.stringify(scenario);
    const at = place % text.length;
    expect(OUTCOMES).toContain(outcomeOf(text.slice(0, at) + letter + text.slice(at + 1)));
  });
});

test('with its text cut short, it is refused', () => {
  forAll(100, scenarios, index, (scenario, place) => {
    const text = JSON.stringify(scenario);
    expect(outcomeOf(text.slice(0, place % text.length))).toBe('invalid_scenario');
  });
});

test.each([
  ['"content": NEST, "commands": []', 'invalid_content'],
  ['"content": {}, "options": { "allies": NEST }, "commands": []', 'invalid_scenario'],
  ['"content": {}, "commands": [{ "tick": 0, "call": "addActor", "args": NEST }]', 'invalid_scenario'],
])('deep nesting does not overflow the stack: %s', (fields, code) => {
  const nest = '['.repeat(50_000) + ']'.repeat(50_000);
  expect(outcomeOf(`{ "scenario": 1, "ticks": 1, ${fields.replace('NEST', nest)} }`)).toBe(code);
});
