import { defineEffect } from 'fusillade';
import { describe, expect, test } from 'vitest';
import { apply, blast, bolt, damage, stat } from './data.ts';
import { duel } from './duel.ts';

/** It does not say that it deals damage, so its block is rolled only as it lands. */
const sneak = defineEffect({
  type: 'sneak',
  about: 'Deals 5.',
  fields: {},
  apply: (use, _settings, context) => context.damage(use, 5),
});

/** The hero's shot has the first list of effects, and an item adds each of the others. The foe holds `defence`. */
function hit(defence, onHit, ...added) {
  const items = Object.fromEntries(added.map((effects, i) => [`item${i}`, { shots: { onHit: effects } }]));
  const { combat, foe, give, cast, run, health, held, seen } = duel(
    {
      projectiles: { bolt: bolt({ onHit }) },
      modifiers: {
        ...items,
        defence,
        burn: { duration: 9 },
        invulnerable: { duration: 9, invulnerable: true },
        intangible: { duration: 9, intangible: true },
      },
    },
    { kinds: [sneak] },
  );
  for (const name of Object.keys(items)) give(name);
  combat.addModifier(foe, 'defence');
  cast('gun');
  run(0.5);
  return { health: health(), burns: held().some(([name]) => name === 'burn'), blocks: seen('block').length };
}

const burn = apply('burn');

describe.each(['invulnerable', 'intangible'])('a revive that makes its holder %s', (grace) => {
  const effects = [{ type: 'heal', to: 'self', amount: 50 }, apply(grace, { to: 'self' })];
  const phoenix = { triggers: [{ on: 'lethal', consume: true, effects }] };
  const rest = [damage(60), burn];

  test.each([
    ['the same list', [[damage(200), ...rest]]],
    ["an item's list", [[damage(200)], rest]],
    ["another item's list", [[], [damage(200)], rest]],
    ['the list of a blast that killed', [[blast(20, damage(200)), ...rest]]],
    ['the list of a blast with several effects', [[blast(20, damage(1), damage(200)), ...rest]]],
    ['the list of an effect with `maxGenerations`', [[damage(200, { maxGenerations: 3 }), ...rest]]],
  ])('spares it the rest of the hit, in %s', (_where, lists) => {
    expect(hit(phoenix, ...lists)).toEqual({ health: 50, burns: false, blocks: 0 });
  });
});

describe('a certain block', () => {
  const guard = stat('blockChance', { add: 1 });

  test.each([
    ["the shot's", [[damage(5)], [damage(5)], [burn]]],
    ["its items'", [[], [damage(5)], [damage(5)], [burn]]],
    ["an item's, after the shot's ailment", [[burn], [damage(5)]]],
    ["an item's, after another's ailment", [[], [burn], [damage(5)]]],
    ["a game's effect in an item", [[], [{ type: 'sneak' }], [{ type: 'sneak' }, burn]]],
    ["a game's effect with `maxGenerations`", [[{ type: 'sneak', maxGenerations: 3 }, burn]]],
  ])('stops the whole hit, once, when the damage is %s', (_whose, lists) => {
    expect(hit(guard, ...lists)).toEqual({ health: 100, burns: false, blocks: 1 });
  });

  test('does not stop a hit with no damage', () => {
    expect(hit(guard, [], [burn])).toEqual({ health: 100, burns: true, blocks: 0 });
  });
});
