import { describe, expect, test } from 'vitest';
import { arena, RATES } from '../arena.ts';
import { apply, blast, bolt, column, damage, fire, skill, stat } from './data.ts';

const poison = (fields) => ({ duration: 3, periodic: { interval: 1, effects: [damage(5)] }, ...fields });

describe('durations and stacks', () => {
  test.each(RATES)(
    '×1.2 from 0 to 10 s and ×0.5 from 1 to 3 s give 120, 60, 120, 100 at %i Hz',
    (tickRate) => {
      const { combat, hero, run } = arena(
        {
          modifiers: {
            up: stat('moveSpeed', { multiply: 1.2 }, { duration: 10 }),
            down: stat('moveSpeed', { multiply: 0.5 }, { duration: 2 }),
          },
        },
        { tickRate },
      );
      const actor = hero();
      const after = (seconds) => {
        run(seconds);
        return combat.getStat(actor, 'moveSpeed', 100);
      };
      combat.addModifier(actor, 'up');
      expect(after(1)).toBe(120);
      combat.addModifier(actor, 'down');
      const tick = 1 / tickRate;
      expect([2 - tick, tick, 7 - tick, tick].map(after)).toEqual([60, 120, 120, 100]);
    },
  );

  test.each([
    [{}, 5],
    [{ maxStacks: 2 }, 2],
    [{ duration: 1 }, 1],
    [{ duration: 1, maxStacks: 3 }, 3],
  ])('%o, added five times, has %i stacks', (fields, stacks) => {
    const { combat, hero } = arena({ modifiers: { item: stat('damage', { add: 1 }, fields) } });
    const actor = hero();
    for (let i = 0; i < 5; i++) combat.addModifier(actor, 'item');
    expect(combat.getModifiers(actor)).toEqual([
      { name: 'item', stacks, level: 1, remaining: fields.duration ?? Infinity },
    ]);
    combat.removeModifier(actor, 'item');
    expect(combat.getStat(actor, 'damage', 0)).toBe(stacks - 1);
  });

  test('one event marks the start, and one the end with its reason', () => {
    const { combat, hero, enemy, seen, run } = arena({
      modifiers: { brief: { duration: 0.51, maxStacks: 9 }, long: { duration: 9 }, item: {} },
    });
    const [source, target] = [hero(), enemy(10, 0, { health: 1 })];
    for (const name of ['brief', 'brief', 'long', 'item']) combat.addModifier(target, name, { source });
    run(1);
    combat.damage(target, 1);
    expect(combat.addModifier(target, 'brief')).toBe(false);
    combat.removeActor(target);
    combat.step();
    expect(seen('modifierStart')).toMatchObject(
      ['brief', 'long', 'item'].map((modifier) => ({ modifier, source, target })),
    );
    expect(seen('modifierEnd')).toMatchObject([
      { modifier: 'brief', reason: 'expired', time: 0.51 },
      { modifier: 'long', reason: 'death' },
      { modifier: 'item', reason: 'removed' },
    ]);
  });

  test('immunity sheds and refuses modifiers by tag, for as long as it is held', () => {
    const { combat, hero } = arena({
      modifiers: { burn: { tags: ['fire'] }, chill: { tags: ['ice'] }, ward: { immuneTo: ['fire'] } },
    });
    const actor = hero();
    const added = ['burn', 'chill', 'ward', 'burn'].map((name) => combat.addModifier(actor, name));
    expect(added).toEqual([true, true, true, false]);
    expect(column(combat.getModifiers(actor), 'name')).toEqual(['chill', 'ward']);
    combat.removeModifier(actor, 'ward');
    expect(combat.addModifier(actor, 'burn')).toBe(true);
  });
});

describe('periodic effects', () => {
  test.each([30, 60, 120])('poison reapplied every 0.4 s for 10 s ticks 13 times, at %i Hz', (tickRate) => {
    const { combat, enemy, seen, run } = arena({ modifiers: { poison: poison() } }, { tickRate });
    const victim = enemy(10);
    for (let i = 0; i <= 25; i++) {
      combat.addModifier(victim, 'poison');
      run(0.4);
    }
    run(5);
    expect(column(seen('damage'), 'time')).toEqual(Array.from({ length: 13 }, (_, i) => i + 1));
  });

  test('damage counts once a stack, and belongs to the latest applier, with its stats', () => {
    const { combat, hero, enemy, seen, run } = arena({
      modifiers: { poison: poison({ maxStacks: 5 }), might: stat('damage', { multiply: 3 }) },
      skills: { sting: skill(apply('poison')) },
    });
    const [first, second, target] = [hero(), hero(), enemy(10)];
    combat.addModifier(second, 'might');
    for (const caster of [first, second]) {
      combat.cast(caster, 'sting', { target });
      combat.removeActor(caster);
      run(1);
    }
    expect(seen('damage')).toMatchObject([
      { amount: 5, source: first, cause: ['sting', 'poison'] },
      { amount: 30, source: second },
    ]);
  });

  test("with no applier it is nobody's, and the holder's damage bonus does not feed it", () => {
    const { combat, hero, seen, run } = arena({
      modifiers: { poison: poison(), might: stat('damage', { add: 9 }) },
    });
    const actor = hero();
    combat.addModifier(actor, 'might');
    combat.addModifier(actor, 'poison');
    run(1);
    expect(seen('damage')).toMatchObject([{ amount: 5, source: undefined, cause: ['poison'] }]);
  });

  test('an interval shorter than a tick fires several times in it, and stops at death', () => {
    const { combat, enemy, seen, run } = arena({
      modifiers: { acid: { periodic: { interval: 0.001, effects: [damage(1)] } } },
    });
    combat.addModifier(enemy(10, 0, { health: 20 }), 'acid');
    combat.step();
    expect(seen('damage')).toHaveLength(16);
    run(1);
    expect([seen('damage').length, seen('kill').length]).toEqual([20, 1]);
  });

  test('a new level brings its interval, counted from the last pulse', () => {
    const { combat, hero, seen, run } = arena({
      modifiers: { drip: { periodic: { interval: [1, 0.5], effects: [damage(1)] } } },
    });
    const actor = hero();
    combat.addModifier(actor, 'drip');
    run(1.25);
    combat.addModifier(actor, 'drip', { level: 2 });
    run(1.25);
    expect(column(seen('damage'), 'time')).toEqual([1, 1.5, 2, 2.5]);
  });

  test.each([
    [undefined, 6],
    [1, 2],
  ])('a plague with maxGenerations %s reaches %i of six in a row', (maxGenerations, count) => {
    const { combat, hero, enemy, seen, run } = arena({
      modifiers: {
        plague: {
          duration: 1,
          periodic: { interval: 1, effects: [damage(1), blast(10, apply('plague', { maxGenerations }))] },
        },
      },
    });
    const row = [10, 20, 30, 40, 50, 60].map((x) => enemy(x));
    combat.addModifier(row[0], 'plague', { source: hero() });
    run(10);
    expect(new Set(column(seen('damage'), 'target'))).toEqual(new Set(row.slice(0, count)));
    expect(Math.max(...seen('damage').map(({ cause }) => cause.length))).toBeLessThanOrEqual(3);
  });
});

describe('items that change shots', () => {
  function armed(shots, more = {}) {
    const scene = arena({
      modifiers: { item: { shots } },
      projectiles: { bolt: bolt(), shard: bolt({ onHit: [damage(1)] }) },
      skills: { shoot: { tags: ['bow'], effects: [fire('bolt')] }, ...more },
    });
    const hero = scene.hero();
    scene.combat.addModifier(hero, 'item');
    return { ...scene, hero };
  }

  test.each([
    [[], 1],
    [['bow'], 1],
    [['gun'], 0],
  ])('homing for the tags %j makes %i hits off the line', (tags, hits) => {
    const { combat, hero, enemy, seen, run } = armed({ tags, homing: { turnDegreesPerSecond: 720 } });
    enemy(200, 150, { radius: 5 });
    combat.cast(hero, 'shoot');
    run(1);
    expect(seen('hit')).toHaveLength(hits);
  });

  test('a bounce sends the shot back from a wall', () => {
    const { combat, hero, enemy, seen, run } = armed({ bounce: { count: 1 } });
    combat.addWall({ x1: 50, y1: -9, x2: 50, y2: 9 });
    const behind = enemy(-50, 0, { radius: 2 });
    combat.cast(hero, 'shoot');
    run(1);
    expect(column(seen('hit'), 'target')).toEqual([behind]);
  });

  test("added effects follow the shot's own, and stay with a shot in flight", () => {
    const { combat, hero, enemy, seen, run } = armed({ onHit: [damage(3)] });
    enemy(50);
    combat.cast(hero, 'shoot');
    combat.removeModifier(hero, 'item');
    run(1);
    expect(seen('damage')).toMatchObject([{ amount: 10 }, { amount: 3, cause: ['shoot', 'bolt', 'item'] }]);
  });

  test.each([
    ['onDespawn', { onDespawn: [{ skill: 'split' }] }],
    ['onHit', { onHit: [{ type: 'cast', skill: 'split' }] }],
  ])('what it adds to %s never applies to its own descendants', (_, shots) => {
    const { combat, hero, enemy, seen, run } = armed(shots, { split: skill(fire('shard')) });
    for (const x of [50, 100, 150]) enemy(x, 0, { radius: 2 });
    combat.cast(hero, 'shoot');
    run(3);
    expect(column(seen('spawn'), 'name')).toEqual(['bolt', 'shard']);
    expect(column(seen('damage'), 'amount')).toEqual([10, 1]);
  });
});

test('the dead keep an item that a stronger application with an end was covering', () => {
  const { combat, hero } = arena({ modifiers: { might: { maxStacks: 1 } } });
  const holder = hero({ health: 1, modifiers: ['might'] });
  combat.addModifier(holder, 'might', { level: 3, duration: 5 });
  combat.addModifier(holder, 'might', { level: 2, duration: 9 });
  combat.damage(holder, 1);
  expect(combat.getModifiers(holder)).toEqual([{ name: 'might', stacks: 1, level: 1, remaining: Infinity }]);
});
