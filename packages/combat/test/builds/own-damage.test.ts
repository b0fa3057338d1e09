import { builtInEffects, defineEffect, field } from 'fusillade';
import { describe, expect, test } from 'vitest';
import { apply, bolt, column, damage, fire, skill, stat } from './data.ts';
import { duel, per } from './duel.ts';

const kinds = [
  defineEffect({ ...builtInEffects.damage, type: 'spread', about: 'A copy.' }),
  defineEffect({
    type: 'written',
    about: 'Damage, from scratch.',
    fields: { amount: field.amount('How much.') },
    needsTarget: true,
    baseDamage: (settings) => settings,
    apply: (use, { amount }, context) => context.damage(use, amount),
  }),
];
const parry = stat(
  'blockChance',
  { add: 1 },
  { triggers: [{ on: 'block', effects: [damage(per('triggerDamage'))] }] },
);

describe.each(['damage', 'spread', 'written'])('the effect "%s"', (type) => {
  const hurt = (amount) => ({ type, amount });

  test('is blocked with the effects before it', () => {
    const { combat, foe, hero, cast, held, health, run } = duel(
      { skills: { sting: skill(apply('mark'), hurt(10)) }, modifiers: { mark: {}, parry } },
      { kinds },
    );
    combat.addModifier(foe, 'parry');
    cast('sting');
    run(0.1);
    expect([held(), health(foe), health(hero)]).toEqual([[['parry', 1]], 100, 90]);
  });

  test('ranks the appliers of its ailment', () => {
    // The hero's pulse is 10 × 2 and the friend's 10 + 5. On a base of 1 the friend's would be the stronger.
    const { combat, foe, give, cast, dealt } = duel(
      {
        skills: { light: skill(apply('burn')) },
        modifiers: {
          burn: { duration: 1, periodic: { interval: 1, effects: [hurt(10)] } },
          double: stat('damage', { multiply: 2 }),
          extra: stat('damage', { add: 5 }),
        },
      },
      { kinds },
    );
    const friend = combat.addActor({ x: 0, y: 9, radius: 0, team: 'player' });
    give('double');
    combat.addModifier(friend, 'extra');
    cast('light');
    combat.cast(friend, 'light', { target: foe });
    expect(dealt(1.1)).toEqual([20]);
  });

  test("counts in a projectile's total", () => {
    const { combat } = duel({ projectiles: { dart: bolt({ onHit: [hurt(3), hurt(4)] }) } }, { kinds });
    expect(combat.content.inspect('dart').totalDamage).toBe(7);
  });
});

describe.each(['damage', 'spread'])('the fields of "%s"', (type) => {
  test("leave out the caster's stats from an amount that reads `triggerDamage`", () => {
    const echo = { triggers: [{ on: 'hit', effects: [{ type, amount: per('triggerDamage') }] }] };
    const { give, cast, dealt } = duel(
      { modifiers: { echo, double: stat('damage', { multiply: 2 }) } },
      { kinds },
    );
    give('echo');
    give('double');
    cast();
    expect(dealt()).toEqual([20, 20]);
  });

  test('tell a block what the speed of the shot made of the amount', () => {
    const { combat, foe, cast, seen, run } = duel(
      {
        projectiles: { dart: bolt({ onHit: [{ type, amount: 10, perSpeed: 200 }] }) },
        skills: { blow: skill(fire('dart')) },
        modifiers: { parry },
      },
      { kinds },
    );
    combat.addModifier(foe, 'parry');
    cast('blow');
    run(0.5);
    expect(column(seen('damage'), 'amount')).toEqual([(10 * 600) / 200]);
  });
});

describe("a preview of a game's own volley", () => {
  const { fire: builtIn } = builtInEffects;
  const costly = {
    ...builtIn,
    type: 'costly',
    about: 'Fires twice as many, and hurts the target at once.',
    baseDamage: () => ({ amount: 5 }),
    apply(use, { count }, context) {
      context.fire(use, 2 * count);
      context.damage(use, 5);
    },
  };

  test.each([
    ['has the `count` of the hook that it inherits', {}, 3],
    [
      'has what its own hook fires',
      { preview: (use, { count }, context) => context.fire(use, 2 * count) },
      6,
    ],
    ['is empty with no hook', { preview: undefined }, 0],
  ])('%s, and changes nothing', (_name, hooks, lines) => {
    const { combat, hero, foe } = duel(
      { skills: { volley: skill({ type: 'costly', projectile: 'bolt', count: 3 }) }, modifiers: { parry } },
      { kinds: [defineEffect({ ...costly, ...hooks })] },
    );
    combat.addModifier(foe, 'parry');
    const before = combat.hash();
    expect(combat.previewCast(hero, 'volley', { target: foe })).toHaveLength(lines);
    expect(combat.hash()).toBe(before);
  });
});

/** The hero has `own`, a skill of one effect with these keys, and a gun whose shots have that effect. */
function wielding(spec) {
  const own = defineEffect({ type: 'own', about: "A game's effect.", fields: {}, ...spec });
  return duel(
    { skills: { own: skill({ type: 'own' }) }, projectiles: { bolt: bolt({ onHit: [{ type: 'own' }] }) } },
    { kinds: [own] },
  );
}

test.each([
  ['nobody', [93, 80]],
  ['hero', [100, 80]],
  ['foe', [93, 100]],
])('an effect that turns to its caster and back spares just the invulnerable: %s', (who, healths) => {
  const scene = wielding({
    apply(use, _settings, context) {
      const { target } = use;
      context.damage(use, 10);
      use.target = context.casterOf(use);
      context.damage(use, 7);
      use.target = target;
      context.damage(use, 10);
    },
  });
  const { combat, hero, foe, cast, health } = scene;
  combat.updateActor(foe, { invulnerableAfterHit: 9 });
  if (scene[who]) combat.updateActor(scene[who], { invulnerable: true });
  cast('own');
  expect([hero, foe].map(health)).toEqual(healths);
});

test.each([
  ['amount must be a number', (use, context) => context.damage(use, '10')],
  ['amount must be a number', (use, context) => context.heal(use, undefined)],
  ['"lifeSteal"?', (use, context) => context.damage(use, 1, undefined, { lifesteal: 1 })],
  [
    "use.target must be an actor's entity",
    (use, context) => context.heal(Object.assign(use, { target: 1e6 }), 1),
  ],
])('a wrong call says: %s', (message, call) => {
  const { cast } = wielding({ apply: (use, _settings, context) => call(use, context) });
  expect(() => cast('own')).toThrow(message);
});

test('a preview that would deal damage is refused before it does', () => {
  const { combat, hero, foe, health } = wielding({
    apply() {},
    preview: (use, _settings, context) => context.damage(use, 5),
  });
  expect(() => combat.previewCast(hero, 'own', { target: foe })).toThrow('from its "apply" or "pulse"');
  expect(health()).toBe(100);
});

test("an effect that is spread from `damage`, with an `apply` of its own, knows the shot's course", () => {
  const { combat, foe, cast, run } = wielding({
    ...builtInEffects.damage,
    type: 'own',
    fields: {},
    apply: (use, _settings, context) => context.knockBack(use, 20),
  });
  combat.updateActor(foe, { x: 0, y: 50, radius: 1 });
  cast('gun');
  run(2);
  expect(combat.getActor(foe)).toMatchObject({ x: expect.closeTo(0), y: expect.closeTo(70) });
});

test.each([
  ['blocks', { modifier: 'guard' }, [100, false, 1]],
  ['is invulnerable after a hit', { fields: { invulnerableAfterHit: 9 } }, [90, true, 0]],
])('calls in a row on another actor are one hit, if that %s', (_what, { modifier, fields }, outcome) => {
  const other = { entity: 0 };
  const glance = defineEffect({
    type: 'glance',
    about: 'Hits a bystander.',
    fields: { modifier: field.modifier('An ailment.') },
    apply(use, settings, context) {
      const { target } = use;
      use.target = other.entity;
      for (let i = 0; i < 2; i++) context.damage(use, 5);
      context.addModifier(use, settings.modifier);
      use.target = target;
    },
  });
  const { combat, enemy, cast, run, health, held, seen } = duel(
    {
      skills: { own: skill({ type: 'glance', modifier: 'burn' }) },
      modifiers: { burn: {}, guard: stat('blockChance', { add: 1 }) },
    },
    { kinds: [glance] },
  );
  const bystander = enemy(0, 50, { health: 100, ...fields });
  if (modifier) combat.addModifier(bystander, modifier);
  other.entity = combat.getActor(bystander).entity;
  cast('own');
  run(0.1);
  const burns = held(bystander).some(([name]) => name === 'burn');
  expect([health(bystander), burns, seen('block').length]).toEqual(outcome);
});
