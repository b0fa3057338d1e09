import { describe, expect, test } from 'vitest';
import { apply, column, damage, skill, stat } from './data.ts';
import { duel, per } from './duel.ts';

const on = (moment, effects, fields = {}) => ({ on: moment, effects, ...fields });

describe('a `hurt` trigger sees its holder as the damage left it', () => {
  test("in its modifier's `if`", () => {
    const thorns = { if: { 'self.healthShare': { below: 0.5 } }, triggers: [on('hurt', [damage(7)])] };
    const { combat, hero, foe, give, dealt } = duel({ modifiers: { thorns } });
    give('thorns');
    combat.damage(hero, 60, { source: foe });
    expect(dealt()).toEqual([60, 7]);
  });

  test('in the stats of a skill that has been cast before', () => {
    const { combat, hero, foe, give, cast, dealt } = duel({
      modifiers: {
        rage: stat('damage', { add: per('self.missingHealth') }),
        thorns: { triggers: [{ on: 'hurt', skill: 'stab' }] },
      },
    });
    for (const name of ['rage', 'thorns']) give(name);
    cast();
    combat.damage(hero, 5, { source: foe });
    combat.damage(hero, 20, { source: foe });
    // It has lost 5, and then 5 + 20.
    expect(dealt()).toEqual([10, 5, 10 + 5, 20, 10 + 25]);
  });
});

test('the applier with the most damage holds a modifier that acts only through a trigger', () => {
  const { combat, hero, foe, give, cast, run, seen } = duel({
    skills: { hex: skill(apply('doom')) },
    modifiers: {
      doom: { duration: 2, triggers: [on('expired', [damage(5)])] },
      might: stat('damage', { multiply: 4 }),
      long: stat('duration', { multiply: 2 }),
    },
  });
  const pet = combat.addActor({ x: 0, y: 9, radius: 0, team: 'player' });
  for (const name of ['might', 'long']) give(name);
  cast('hex');
  run(1);
  combat.cast(pet, 'hex', { target: foe });
  run(4);
  expect(seen('damage')).toMatchObject([{ amount: 20, source: hero, time: expect.closeTo(4) }]);
});

describe('three stacks of chill become frozen', () => {
  const freeze = [{ type: 'remove', modifier: 'chill' }, apply('frozen')];
  const chill = {
    duration: 9,
    maxStacks: 3,
    tags: ['cold'],
    triggers: [on('gained', freeze, { if: { stacks: { atLeast: 3 } } })],
  };

  test('and an immunity then stops the rest of the same application', () => {
    const { cast, held } = duel({
      skills: { ice: skill(apply('chill', { stacks: 5 })) },
      modifiers: { chill, frozen: { immuneTo: ['cold'] } },
    });
    cast('ice');
    expect(held()).toEqual([['frozen', 1]]);
  });

  test('though each hit also makes the victim invulnerable for a moment', () => {
    const { combat, foe, cast, run, held } = duel({
      skills: { ice: skill(damage(1), apply('chill')) },
      modifiers: { chill, frozen: {} },
    });
    combat.updateActor(foe, { invulnerableAfterHit: 0.1 });
    for (let i = 0; i < 3; i++) {
      cast('ice');
      run(0.2);
    }
    expect(held()).toEqual([['frozen', 1]]);
  });
});

test('each copy of a fitted modifier has its own count for `every`', () => {
  const gem = { triggers: [on('hit', [damage(1)], { every: 2 })] };
  const { combat, hero, foe, give, run, seen } = duel({ modifiers: { gem } });
  const slots = ['left', 'right'];
  for (const slot of slots) give('gem', { slot });
  for (const slot of [...slots, ...slots]) combat.cast(hero, 'stab', { target: foe, slot });
  run(0.1);
  const procs = seen('damage').filter(({ amount }) => amount === 1);
  expect(column(procs, 'slot')).toEqual(slots);
});

describe('independent applications', () => {
  function bombed(triggers, ...doses) {
    const scene = duel({
      modifiers: { bomb: { stacking: 'independent', duration: 2, triggers }, spare: {} },
    });
    // Rows are then handed out in another order than that of the applications.
    scene.give('spare');
    for (const dose of doses) {
      scene.combat.addModifier(scene.foe, 'bomb', dose);
      scene.combat.removeModifier(scene.hero, 'spare');
    }
    return scene.dealt(3);
  }

  test.each([
    ['gained', [30, 10]],
    ['expired', [10, 30]],
  ])('each fire `%s` at their own level', (moment, amounts) => {
    const triggers = [on(moment, [damage([10, 20, 30])])];
    expect(bombed(triggers, { level: 3 }, { level: 1, duration: 1 })).toEqual(amounts);
  });

  test('expire once each, though `gained` sees every stack', () => {
    expect(bombed([on('gained', [damage(1)]), on('expired', [damage(9)])], { stacks: 3 })).toEqual([
      1, 1, 1, 9,
    ]);
  });

  test('that end together each fire an `expired` that consumes', () => {
    expect(bombed([on('expired', [damage(7)], { consume: true })], {}, {})).toEqual([7, 7]);
  });
});

test('an independent application beyond `maxStacks` fires `gained` for each of its stacks', () => {
  const bleed = { stacking: 'independent', maxStacks: 3, triggers: [on('gained', [damage(1)])] };
  const { give, hero, dealt, held } = duel({ modifiers: { bleed } });
  give('bleed', { stacks: 5 });
  expect([dealt(), held(hero)]).toEqual([[1, 1, 1, 1, 1], [['bleed', 3]]]);
});

describe('a shield', () => {
  test('is answered at its break by a modifier that is on only while it lasts', () => {
    const burst = { if: { 'self.shield': { above: 0 } }, triggers: [on('shieldBreak', [damage(7)])] };
    const { combat, hero, foe, give, dealt } = duel({
      modifiers: { ward: { absorb: { amount: 10 } }, burst },
    });
    for (const name of ['ward', 'burst']) give(name);
    combat.damage(hero, 30, { source: foe });
    expect(dealt()).toEqual([20, 7]);
  });

  test('that is renewed is read at once by the lines that read it', () => {
    const { combat, hero, give, cast, dealt } = duel({
      modifiers: {
        ward: { duration: 9, absorb: { amount: 50 } },
        bash: stat('damage', { add: per('self.shield') }),
      },
    });
    for (const name of ['ward', 'bash']) give(name);
    combat.damage(hero, 40);
    cast();
    give('ward');
    cast();
    expect(dealt()).toEqual([0, 20, 60]);
  });

  test.each([false, true])('ends if it falls to a level of which nothing is left (by death: %s)', (dies) => {
    const ward = { maxStacks: 1, absorb: { amount: [10, 50, 100], damageTypes: ['physical'] } };
    const { combat, hero, foe, run, held } = duel({ modifiers: { ward } });
    for (const dose of [{ level: 1 }, { level: 2, duration: 5 }, { level: 3, duration: 1 }])
      combat.addModifier(foe, 'ward', { source: hero, ...dose });
    combat.damage(foe, 60);
    if (dies) combat.damage(foe, 999, { type: 'fire' });
    else run(1.1);
    expect(held()).toEqual([]);
    combat.restore(combat.snapshot());
  });
});

describe('a summon that inherits', () => {
  function family() {
    const summon = (actor) => skill({ type: 'summon', actor, inherit: true });
    const scene = duel({
      actors: { pet: { radius: 1, health: 10, keepCorpse: true } },
      skills: { call: summon('pet'), lucky: skill(damage(per('self.stat.luck', 1, { base: 1 }))) },
      modifiers: {
        clover: stat('luck', { add: 30 }),
        bold: { if: { 'self.stat.luck': { above: 0 } }, ...stat('damage', { add: 5 }) },
        heirloom: { triggers: [{ on: 'death', skill: 'call' }] },
        flair: stat('damage', { add: per('self.stat.luck') }),
        might: stat('damage', { multiply: 2 }),
      },
    });
    const call = (summoner) => {
      scene.combat.cast(summoner, 'call', { at: { x: 0, y: 50 } });
      scene.run(0.01);
      return scene.seen('actorAdded').at(-1).actor;
    };
    return { ...scene, call };
  }

  test("reads its summoner's stats as its own, in its effects and in its lines", () => {
    const { combat, hero, foe, give, call, dealt } = family();
    for (const name of ['clover', 'might']) give(name);
    const pet = call(hero);
    combat.cast(pet, 'lucky', { target: foe });
    combat.addModifier(pet, 'flair');
    combat.cast(pet, 'stab', { target: foe });
    expect(dealt()).toEqual([(1 + 30) * 2, (10 + 30) * 2]);
  });

  test("has a modifier's `if` follow an inherited stat at once", () => {
    const { combat, hero, foe, give, call, dealt } = family();
    const pet = call(hero);
    combat.addModifier(pet, 'bold');
    give('clover');
    combat.cast(pet, 'stab', { target: foe });
    expect(dealt()).toEqual([15]);
  });

  test('has nothing from beyond a summoner that made it in dying', () => {
    const { combat, hero, give, call, run, seen } = family();
    give('might');
    const parent = call(hero);
    combat.addModifier(parent, 'heirloom');
    combat.damage(parent, 10);
    run(0.1);
    expect(seen('actorAdded').map(({ actor }) => combat.getStat(actor, 'damage', 10))).toEqual([10, 10]);
  });

  test('has nothing from beyond a summoner that has died, whether or not it has cast before', () => {
    const { combat, hero, foe, give, call, dealt } = family();
    give('might');
    const parent = call(hero);
    const child = call(parent);
    combat.cast(child, 'stab', { target: foe });
    combat.damage(parent, 10);
    combat.cast(child, 'stab', { target: foe });
    expect([dealt(), combat.getStat(child, 'damage', 10)]).toEqual([[20, 10, 10], 10]);
  });
});

describe("an actor's damage to itself", () => {
  function bomber(triggers, fields) {
    const scene = duel({
      skills: { bomb: skill(damage(10, { to: 'self', critChance: 1 })) },
      modifiers: { item: { triggers, ...fields } },
    });
    scene.give('item');
    scene.cast('bomb');
    return scene;
  }

  test.each(['hit', 'crit', 'hurt'])('does not turn a `%s` trigger on it', (moment) => {
    expect(bomber([on(moment, [damage(7)])]).dealt()).toEqual([20]);
  });

  test("does not turn a shield's break on it", () => {
    expect(bomber([on('shieldBreak', [damage(7)])], { absorb: { amount: 5 } }).dealt()).toEqual([15]);
  });

  test('still counts as being hurt', () => {
    const { hero, health } = bomber([on('hurt', [{ type: 'heal', amount: 3, to: 'self' }])]);
    expect(health(hero)).toBe(83);
  });
});
