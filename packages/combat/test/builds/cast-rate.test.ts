import { describe, expect, test } from 'vitest';
import { arena, EAST, RATES } from '../arena.ts';
import { apply, blast, bolt, column, damage, fire, stat, trigger } from './data.ts';

const rate = (multiply, duration) => stat('castRate', { multiply }, { duration });
const burst = fire('bolt', { count: 10, pattern: { type: 'burst', interval: 0.2 } });
const beam = { type: 'beam', length: 200, duration: 2, interval: 0.2, effects: [damage(1)] };

function caster(fields, options) {
  const scene = arena(
    {
      projectiles: { bolt: bolt(), seed: bolt({ lifetime: 0.1, onDespawn: [{ skill: 'go' }] }) },
      skills: {
        go: { effects: [blast(5)], ...fields },
        sow: { effects: [fire('seed')] },
        relay: { interruptible: false, effects: [{ type: 'cast', skill: 'go' }] },
        bash: { windup: 0.31, effects: [apply('stun')] },
      },
      modifiers: {
        chill: rate(0.1, 0.1),
        haste: rate(2, 0.25),
        stun: rate(0, 0.5),
        blink: rate(0, 0),
        tiny: rate(1e-10),
        silence: stat('castRate', { multiply: 0, tags: ['spell'] }),
        slow6: stat('castRate', { increase: -0.6 }),
        slow3: stat('castRate', { increase: -0.3 }),
        slow1: stat('castRate', { increase: -0.1 }),
        spite: trigger('hurt', 'go'),
      },
    },
    options,
  );
  const { combat, seen, enemy } = scene;
  const hero = scene.hero();
  return {
    ...scene,
    hero,
    go: () => combat.cast(hero, 'go', { direction: EAST }),
    add: (name) => combat.addModifier(hero, name),
    /** Stuns the hero from 0.31 s to 0.81 s from now, which is in mid-tick at every rate. */
    bash: () => combat.cast(enemy(0, 500), 'bash', { target: hero }),
    state: () => combat.getSkill(hero, 'go'),
    times: (event, skill) =>
      column(
        seen(event).filter((each) => !skill || each.skill === skill),
        'time',
      ),
  };
}

describe.each(RATES)('at %i Hz', (tickRate) => {
  test('a short chill costs a cooldown only the time that it lasts', () => {
    const { combat, hero, add, run, times } = caster({ cooldown: 4 }, { tickRate });
    add('chill');
    combat.equip(hero, 'go');
    run(9);
    expect(times('cast')).toEqual([0, 4.09, 8.09]);
  });

  test('haste that comes after the cast shortens the wait', () => {
    const { combat, hero, add, run, times } = caster({ cooldown: 2 }, { tickRate });
    combat.equip(hero, 'go');
    run(0.5);
    add('haste');
    run(2);
    expect(times('cast')).toEqual([0, 1.75]);
  });

  test('a stun pauses a cooldown', () => {
    const { combat, hero, bash, run, times } = caster({ cooldown: 1 }, { tickRate });
    combat.equip(hero, 'go');
    bash();
    run(3);
    expect(times('cast', 'go')).toEqual([0, 1.5, 2.5]);
  });

  test('a skill equipped during a stun casts the moment that it ends', () => {
    const { combat, hero, bash, run, times } = caster({ cooldown: 9 }, { tickRate });
    bash();
    run(0.5);
    combat.equip(hero, 'go');
    run(1);
    expect(times('cast', 'go')).toEqual([0.81]);
  });

  test('a windup follows the rate', () => {
    const { combat, go, add, run, seen, times } = caster({ windup: 1 }, { tickRate });
    add('haste');
    go();
    expect(combat.windups()).toMatchObject([{ remaining: 0.5 }]);
    run(1);
    expect(seen('cast')).toMatchObject([{ windup: 0.5 }]);
    expect(times('blast')).toEqual([0.75]);
  });

  test("a burst's gaps follow the rate", () => {
    const { go, add, run, times } = caster({ effects: [burst] }, { tickRate });
    go();
    add('haste');
    run(2);
    expect(times('spawn')).toEqual([0, 0.1, 0.2, 0.35, 0.55, 0.75, 0.95, 1.15, 1.35, 1.55]);
  });

  describe.each([
    ['a windup', { windup: 0.5 }, 'blast', 0, 1],
    ['a burst', { effects: [burst] }, 'spawn', 2, 10],
    ['a beam', { effects: [beam] }, 'damage', 1, 10],
  ])('%s', (_, fields, event, cut, whole) => {
    test.each([true, false])('is cancelled by a stun if interruptible is %s', (interruptible) => {
      const { go, bash, enemy, run, times } = caster({ ...fields, interruptible }, { tickRate });
      enemy(100, 0, { radius: 5 });
      go();
      bash();
      run(2);
      expect(times(event)).toHaveLength(interruptible ? cut : whole);
    });

    test.each([true, false])('is cancelled by an unequip if interruptible is %s', (interruptible) => {
      const scene = caster({ ...fields, interruptible, cooldown: 9 }, { tickRate });
      scene.enemy(100, 0, { radius: 5 });
      scene.combat.equip(scene.hero, 'go');
      scene.run(0.3);
      scene.combat.unequip(scene.hero, 'go');
      scene.run(2);
      expect(scene.times(event)).toHaveLength(interruptible ? cut : whole);
    });
  });
});

test('every charge that is owed waits out a stun', () => {
  const { go, add, run, state } = caster({ cooldown: 1, charges: 3 });
  for (let i = 0; i < 3; i++) go();
  run(1.25);
  add('stun');
  run(0.25);
  expect(state()).toMatchObject({ charges: 1, cooldownLeft: expect.closeTo(0.75), cooldown: 1 });
  expect(go().reason).toBe('stunned');
  run(1);
  expect(state()).toMatchObject({ charges: 2, cooldownLeft: expect.closeTo(1) });
});

test.each([[['slow6', 'slow3', 'slow1']], [['tiny']]])('%j is a stun, and locks nothing', (slows) => {
  const { combat, hero, go, add, run, state } = caster({ cooldown: 1 });
  go();
  run(0.5);
  for (const slow of slows) add(slow);
  run(5);
  expect(go().reason).toBe('stunned');
  for (const slow of slows) combat.removeModifier(hero, slow);
  expect(state().cooldownLeft).toBeCloseTo(0.5, 9);
  run(0.5);
  expect(go().ok).toBe(true);
});

test.each([
  [['spell'], 1],
  [['gun'], 10],
])('a stun that is limited to spells leaves a %j burst %i shots', (tags, count) => {
  const { go, add, run, seen } = caster({ effects: [burst], tags });
  go();
  add('silence');
  run(2);
  expect(seen('spawn')).toHaveLength(count);
});

test("a stun leaves other actors' bursts alone, and frees the room that its own held", () => {
  const { combat, enemy, go, add, run, seen } = caster({ effects: [burst] }, { maxProjectiles: 21 });
  const [first, second] = [enemy(0, 50), enemy(0, 99)];
  combat.cast(first, 'go');
  go();
  add('stun');
  expect(combat.cast(second, 'go').ok).toBe(true);
  run(2);
  expect(seen('spawn')).toHaveLength(21);
});

test('a burst that leaves from a shot is not its owner’s to interrupt', () => {
  const { combat, hero, bash, run, seen } = caster({ effects: [burst] });
  combat.cast(hero, 'sow');
  bash();
  run(2);
  expect(seen('spawn')).toHaveLength(11);
});

test('a skill that an uninterruptible one casts is not interrupted either', () => {
  const { combat, hero, bash, run, seen } = caster({ effects: [burst] });
  combat.cast(hero, 'relay');
  bash();
  run(2);
  expect(seen('spawn')).toHaveLength(10);
});

test.each([
  [true, 1],
  [false, 10],
])('a burst that is triggered during a stun, with interruptible %s, fires %i', (interruptible, count) => {
  const { combat, hero, add, run, seen } = caster({ effects: [burst], interruptible });
  add('spite');
  add('stun');
  combat.damage(hero, 1);
  run(2);
  expect(seen('spawn')).toHaveLength(count);
});

test('a skill with no cooldown that stuns its caster for no time still casts once a tick', () => {
  const { combat, hero, run, seen } = caster({ effects: [apply('blink', { to: 'self' })] });
  combat.equip(hero, 'go');
  run(1);
  expect(seen('cast')).toHaveLength(60);
});

test('a restored burst can still be interrupted', () => {
  const [saved, restored] = [caster({ effects: [burst] }), caster({ effects: [burst] })];
  saved.go();
  saved.run(0.3);
  restored.combat.restore(saved.combat.snapshot());
  restored.run(0.2);
  restored.add('stun');
  restored.run(2);
  expect(restored.times('spawn')).toEqual([0.4]);
});
