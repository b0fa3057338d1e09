import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { arena, RATES } from '../arena.ts';
import { forAll } from '../saves/tools.ts';
import { apply, column, damage, skill, stat } from './data.ts';
import { duel, per } from './duel.ts';

const burn = (amount, duration) => ({ duration, periodic: { interval: 1, effects: [damage(amount)] } });

function pyre(modifier, options) {
  const scene = arena(
    {
      modifiers: {
        burn: modifier,
        might: stat('damage', { increase: 1 }),
        edge: stat('damage', { add: 5 }),
        linger: stat('duration', { increase: 1 }),
      },
    },
    options,
  );
  const { combat, seen } = scene;
  const foe = scene.enemy(0);
  return {
    ...scene,
    foe,
    ignite: (fields) => combat.addModifier(foe, 'burn', fields),
    applier(...items) {
      const actor = scene.hero();
      for (const item of items) combat.addModifier(actor, item);
      return actor;
    },
    pulses: () => column(seen('damage'), 'amount'),
  };
}

describe.each(RATES)('at %i Hz', (tickRate) => {
  test('a weak, short burn takes nothing from a strong, long one', () => {
    const { ignite, run, pulses } = pyre(burn([1, 20], [2, 10]), { tickRate });
    ignite({ level: 2 });
    ignite({ level: 1 });
    run(12);
    expect(pulses()).toEqual(Array(10).fill(20));
  });

  test.each([[[1, 2, 3]], [[3, 2, 1]], [[2, 3, 1]], [[3, 1, 2]]])(
    'weaker burns have what is left of their time, applied in the order %j',
    (levels) => {
      const { combat, foe, ignite, run, seen, pulses } = pyre(burn([1, 5, 20], [6, 4, 2]), { tickRate });
      for (const level of levels) ignite({ level });
      expect(combat.getModifiers(foe)).toEqual([{ name: 'burn', stacks: 1, level: 3, remaining: 6 }]);
      run(8);
      expect(pulses()).toEqual([20, 20, 5, 5, 1, 1]);
      expect([seen('modifierStart').length, column(seen('modifierEnd'), 'time')]).toEqual([1, [6]]);
    },
  );
});

test("a pet's burn waits for its owner's, and then earns its own credit", () => {
  const { ignite, applier, run, seen, pulses } = pyre(burn(10, 3));
  const [owner, pet] = [applier('might'), applier()];
  ignite({ source: owner });
  run(2);
  ignite({ source: pet });
  run(5);
  expect(pulses()).toEqual([20, 20, 20, 10, 10]);
  expect(column(seen('damage'), 'source')).toEqual([owner, owner, owner, pet, pet]);
});

test.each([
  [2, 7],
  [10, 20],
])('on a base of %i, the better of +5 and +100%% holds', (base, best) => {
  const { ignite, applier, run, pulses } = pyre(burn(base, 1));
  for (const item of ['edge', 'might', 'edge']) ignite({ source: applier(item) });
  run(1);
  expect(pulses()).toEqual([best]);
});

test('the stats of a weaker slow take over', () => {
  const { combat, foe, ignite, run } = pyre(
    stat('moveSpeed', { multiply: [0.8, 0.1] }, { duration: [3, 1] }),
  );
  ignite({ level: 2 });
  ignite({ level: 1 });
  combat.updateActor(foe, { vx: 100 });
  run(4);
  expect(combat.getActor(foe).x).toBeCloseTo(10 + 160 + 100);
});

test('removing a burn removes those that wait under it', () => {
  const { combat, foe, ignite, run, pulses } = pyre(burn([1, 20], [9, 1]));
  for (const level of [1, 2]) ignite({ level });
  combat.removeModifier(foe, 'burn');
  ignite({ level: 2 });
  run(10);
  expect(pulses()).toEqual([20]);
});

test('the game may lower the level of an item', () => {
  const { combat, foe, ignite } = pyre({ maxStacks: 1 });
  for (const level of [3, 1]) ignite({ level });
  expect(combat.getModifiers(foe)).toMatchObject([{ level: 1 }]);
});

test('each pulse is that of the strongest application whose time is not up, through saves too', () => {
  const application = fc.record({
    level: fc.integer({ min: 1, max: 3 }),
    might: fc.nat(2),
    linger: fc.nat(3),
  });
  forAll(40, fc.array(application, { minLength: 1, maxLength: 8 }), (applications) => {
    const settings = burn([1, 10, 100], [3, 2, 1]);
    const { combat, ignite, applier, run, pulses } = pyre(settings, { tickRate: 4 });
    // One a second, so the burn never lapses and keeps its beat.
    const spans = applications.map(({ level, might, linger }, start) => {
      ignite({ level, source: applier(...Array(might).fill('might'), ...Array(linger).fill('linger')) });
      const elsewhere = pyre(settings, { tickRate: 4 }).combat;
      elsewhere.restore(combat.snapshot());
      combat.restore(elsewhere.snapshot());
      run(1);
      return { start, end: start + (4 - level) * (1 + linger), amount: 10 ** (level - 1) * (1 + might) };
    });
    run(12);
    const expected = Array.from({ length: Math.max(...column(spans, 'end')) }, (_, i) =>
      Math.max(...spans.filter(({ start, end }) => start <= i && i < end).map(({ amount }) => amount)),
    );
    expect(pulses()).toEqual(expected);
  });
});

describe('stacks', () => {
  test('addModifier adds as many as it is given, up to maxStacks', () => {
    const { combat, foe, ignite, run, pulses } = pyre({ ...burn(1, 1), maxStacks: 5 });
    ignite({ stacks: 3 });
    run(1);
    ignite({ stacks: 3 });
    ignite({ stacks: 3 });
    expect(combat.getModifiers(foe)).toMatchObject([{ stacks: 5 }]);
    run(1);
    expect(pulses()).toEqual([3, 5]);
  });

  test.each([0, -1, 1.5, Number.NaN, '2', 1e7])('%s stacks are refused', (stacks) => {
    const { combat, foe, ignite } = pyre({});
    expect(() => ignite({ stacks })).toThrow(/stacks/);
    expect(combat.getModifiers(foe)).toEqual([]);
  });

  test('a level with a lower maxStacks sheds the rest', () => {
    const { combat, foe, ignite } = pyre({ maxStacks: [2, 5] });
    ignite({ level: 2, stacks: 5 });
    ignite({ level: 1 });
    expect(combat.getModifiers(foe)).toMatchObject([{ stacks: 2 }]);
  });

  test('a patched maxStacks applies at once', () => {
    const [before, after] = [5, 2].map((maxStacks) => pyre(stat('damage', { add: 1 }, { maxStacks })));
    before.ignite({ stacks: 5 });
    after.combat.restore(before.combat.snapshot());
    expect(after.combat.getStat(before.foe, 'damage', 0)).toBe(2);
  });
});

describe('a burn that goes by the damage of the hit', () => {
  const scorch = damage(per('triggerDamage', 0.1));
  const blast = { type: 'aoe_finish', radius: 1, effects: [scorch] };

  test.each([
    ['a weak hit', scorch, 'small', [12]],
    ['a weak hit, though it burns through a blast', blast, 'small', [12]],
    ['a skill that applies it with no hit', scorch, 'torch', []],
  ])('loses nothing to %s', (_, effect, second, hits) => {
    const { cast, give, dealt } = duel({
      skills: { big: skill(damage(40)), small: skill(damage(2)), torch: skill(apply('burn')) },
      modifiers: {
        tinder: stat('damage', { add: 10 }, { triggers: [{ on: 'hit', effects: [apply('burn')] }] }),
        burn: { duration: 3, periodic: { interval: 1, effects: [effect] } },
      },
    });
    give('tinder');
    cast('big');
    cast(second);
    expect(dealt(3)).toEqual([50, ...hits, 5, 5, 5]);
  });
});

test('zones that do not stack pulse as one, though their readings rise', () => {
  const effects = [damage(per('self.missingHealth', 0.1, { base: 1 }))];
  const { combat, hero, cast, run, seen, foe } = duel({
    skills: {
      pool: skill({ type: 'ground_zone', radius: 9, duration: 9, interval: 1, stacks: false, effects }),
    },
  });
  for (let quarter = 0; quarter < 16; quarter++) {
    if (quarter < 4) cast('pool');
    combat.damage(hero, 1);
    run(0.25);
  }
  expect(seen('damage').filter(({ target }) => target === foe)).toHaveLength(4);
});

test.each([
  [20, 10, 50, 140],
  [-20, 10, 10, 60],
  [-20, 50, 50, 60],
])(
  'an independent stack of %i `maxHealth` that only replaces another adds no health',
  (add, start, health, maxHealth) => {
    const buff = stat('maxHealth', { add }, { duration: 3, stacking: 'independent', maxStacks: 2 });
    const { combat, hero, give, run } = duel({ modifiers: { buff } });
    combat.updateActor(hero, { health: start });
    for (let i = 0; i < 5; i++) {
      give('buff');
      run(0.1);
    }
    expect(combat.getActor(hero)).toMatchObject({ health, maxHealth });
  },
);

test("a burn that takes a share of its holder's health goes to the applier that makes most of it", () => {
  const { combat, foe, ignite, applier, run, pulses } = pyre(burn(per('target.maxHealth', 0.05), 1));
  combat.updateActor(foe, { health: 1000 });
  for (const item of ['might', 'edge']) ignite({ source: applier(item) });
  run(1);
  expect(pulses()).toEqual([100]);
});

test('a burn that would deal nothing does not replace one that deals a little', () => {
  const { combat, ignite, applier, run, pulses } = pyre(burn(per('self.missingHealth', 0.01), 1));
  for (const health of [60, 100]) {
    const source = applier();
    combat.updateActor(source, { health, maxHealth: 100 });
    ignite({ source });
  }
  run(1);
  expect(pulses()).toEqual([0.4]);
});

test('of two burns that deal nothing yet, the one with more damage behind it holds', () => {
  const { combat, foe, ignite, applier, run, pulses } = pyre(burn(per('target.missingHealth', 0.1), 1));
  combat.updateActor(foe, { health: 1000, maxHealth: 1000 });
  for (const source of [applier('might'), applier()]) ignite({ source });
  combat.updateActor(foe, { health: 900 });
  run(1);
  expect(pulses()).toEqual([20]);
});
