import { defineContent } from 'fusillade';
import { describe, expect, test } from 'vitest';
import { RATES } from '../arena.ts';
import { apply, blast, bolt, column, damage, skill, stat } from './data.ts';
import { duel, per } from './duel.ts';

const on = (moment, effects, fields = {}) => ({ triggers: [{ on: moment, effects, ...fields }] });
const mend = (amount) => ({ type: 'heal', to: 'self', amount });
const remove = (fields) => ({ type: 'remove', ...fields });
const coin = { type: 'request_spawn', kind: 'coin' };
const revive = on('lethal', [mend(per('self.maxHealth', 0.5))], { consume: true });

test("a trigger's effects have the modifier as their cause, and are no cast", () => {
  const { give, cast, dealt, seen } = duel({ modifiers: { bell: on('hit', [damage(4)]) } });
  give('bell');
  cast();
  expect(dealt()).toEqual([10, 4]);
  expect([column(seen('damage'), 'cause'), seen('cast').length]).toEqual([[['stab'], ['stab', 'bell']], 1]);
});

describe('`lethal`', () => {
  test('saves the holder from the first of two hits in one tick', () => {
    const { combat, foe, cast, run, seen, order } = duel({
      skills: { stab: skill(damage(500), damage(500)) },
      modifiers: { revive },
    });
    combat.addModifier(foe, 'revive');
    cast();
    run(0.01);
    expect(order().slice(2)).toEqual(['damage', 'modifierEnd', 'heal', 'damage', 'kill']);
    expect(column(seen('heal'), 'amount')).toEqual([50]);
  });

  test('kills its holder once, if what it sets off has already done so', () => {
    const { combat, hero, foe, give, run, seen } = duel({
      modifiers: {
        phoenix: on('lethal', [mend(10), damage(500)], { consume: true }),
        spite: on('lethal', [damage(50)]),
        purse: on('death', [coin]),
      },
    });
    for (const name of ['phoenix', 'purse']) give(name);
    combat.addModifier(foe, 'spite');
    combat.damage(hero, 200, { source: foe });
    run(0.01);
    expect([column(seen('kill'), 'target'), seen('spawnRequest').length]).toEqual([[hero, foe], 1]);
  });

  test('spends one life at a time, and answers periodic damage', () => {
    const venom = { duration: 1, periodic: { interval: 1, effects: [damage(500)] } };
    const { combat, foe, run, health, held } = duel({ modifiers: { revive, spare: revive, venom } });
    for (const name of ['revive', 'spare', 'venom']) combat.addModifier(foe, name);
    run(2);
    expect([health(), held()]).toEqual([50, [['spare', 1]]]);
  });

  test('revives and reflections that answer each other come to an end', () => {
    const undying = {
      triggers: [
        ...on('lethal', [damage(500), mend(1)]).triggers,
        ...on('hurt', [damage(per('triggerDamage'))]).triggers,
      ],
    };
    const { combat, foe, give, dealt, hero } = duel({ modifiers: { undying } });
    give('undying');
    combat.addModifier(foe, 'undying');
    combat.damage(foe, 500, { source: hero });
    // Each of the four triggers acts at most once in a line of descent: 1 + 4 + 4 × 3 + 4 × 3 × 2 + 4!.
    expect(dealt(1).length).toBeLessThanOrEqual(65);
  });

  test('a long fuse of them does not overflow the stack', () => {
    const keg = on('lethal', [{ ...blast(11, damage(9)), hits: 'all', to: 'self' }]);
    const { combat, enemy, run, seen } = duel({ modifiers: { keg } }, { procBudget: 1e6 });
    const kegs = Array.from({ length: 3000 }, (_, i) => enemy(10 * i, 500, { health: 1 }));
    for (const actor of kegs) combat.addModifier(actor, 'keg');
    combat.damage(kegs[0], 1);
    run(0.01);
    expect(seen('kill')).toHaveLength(3000);
  });
});

test('`healed` reads the health gained', () => {
  const { combat, hero, give, health } = duel({
    modifiers: { rack: on('healed', [mend(per('triggerDamage'))]) },
  });
  give('rack');
  combat.updateActor(hero, { health: 10 });
  combat.heal(hero, 7);
  expect(health(hero)).toBe(24);
});

describe('counters', () => {
  test('every third of 7 kills is two', () => {
    const { give, cast, enemy, run, seen } = duel({ modifiers: { purse: on('kill', [coin], { every: 3 }) } });
    give('purse');
    for (let i = 0; i < 7; i++) cast('stab', enemy(5, 0, { health: 1 }));
    run(0.01);
    expect(seen('spawnRequest')).toHaveLength(2);
  });

  test('`everyDamage` keeps the remainder', () => {
    const { combat, hero, give, enemy, run, seen } = duel({
      modifiers: { purse: on('hit', [coin], { everyDamage: 500 }) },
    });
    give('purse');
    const dummy = enemy(5);
    const coins = [300, 300, 399, 1, 1200].map((amount) => {
      combat.damage(dummy, amount, { source: hero });
      run(0.01);
      return seen('spawnRequest').length;
    });
    expect(coins).toEqual([0, 1, 1, 2, 4]);
  });

  test('`consume` spends a stack each time', () => {
    const { give, cast, dealt } = duel({
      modifiers: { charged: on('hit', [damage(per('stacks'))], { consume: true }) },
    });
    give('charged', { stacks: 2 });
    for (let i = 0; i < 3; i++) cast();
    expect(dealt()).toEqual([10, 2, 10, 1, 10]);
  });
});

describe('`gained`', () => {
  const chill = on('gained', [remove({ modifier: 'chill' }), apply('frozen')], {
    if: { stacks: { atLeast: 3 } },
  });

  test.each([
    ['one by one', [apply('chill')], 4],
    ['in one list', Array(4).fill(apply('chill')), 1],
    ['as one dose', [apply('chill', { stacks: 4 })], 1],
  ])('four chills %s leave it frozen, with one', (_, effects, casts) => {
    const { cast, held } = duel({ skills: { stab: { effects } }, modifiers: { chill, frozen: {} } });
    for (let i = 0; i < casts; i++) cast();
    expect(held()).toEqual([
      ['frozen', 1],
      ['chill', 1],
    ]);
  });

  test('one that applies itself ends', () => {
    const { combat, foe, held } = duel({ modifiers: { mould: on('gained', [apply('mould')]) } });
    combat.addModifier(foe, 'mould');
    expect(held()).toEqual([['mould', 2]]);
  });
});

describe.each(RATES)('at %i Hz', (tickRate) => {
  const doom = { duration: 1, tags: ['curse'], ...on('expired', [damage(50)]) };
  const skills = { stab: skill(apply('doom')), cleanse: skill(remove({ tag: 'curse' })) };

  test("a doom is its applier's when it expires", () => {
    const { hero, cast, dealt, seen } = duel({ skills, modifiers: { doom } }, { tickRate });
    cast();
    expect(dealt(2)).toEqual([50]);
    expect(seen('damage')).toMatchObject([{ source: hero, time: 1, cause: ['stab', 'doom'] }]);
  });

  test('a doom that is removed does nothing', () => {
    const { cast, dealt } = duel({ skills, modifiers: { doom } }, { tickRate });
    cast();
    cast('cleanse');
    expect(dealt(2)).toEqual([]);
  });

  const bleed = {
    stacking: 'independent',
    duration: 3,
    periodic: { interval: 1, effects: [damage([1, 10])] },
  };

  test('independent stacks each have their own time', () => {
    const { combat, foe, run, held, dealt, seen } = duel({ modifiers: { bleed } }, { tickRate });
    combat.addModifier(foe, 'bleed');
    run(1.5);
    combat.addModifier(foe, 'bleed');
    expect(held()).toEqual([['bleed', 2]]);
    expect(dealt(5)).toEqual([1, 1, 1, 1, 1, 1]);
    expect(column(seen('damage'), 'time')).toEqual([1, 2, 2.5, 3, 3.5, 4.5]);
    expect([column(seen('modifierStart'), 'time'), column(seen('modifierEnd'), 'time')]).toEqual([
      [0],
      [4.5],
    ]);
  });

  test('and their own strength, and at the limit the one that ends soonest goes', () => {
    const modifiers = { bleed: { ...bleed, maxStacks: 2 }, might: stat('damage', { multiply: 3 }) };
    const { combat, hero, foe, give, dealt } = duel({ modifiers }, { tickRate });
    give('might');
    combat.addModifier(foe, 'bleed', { duration: 2 });
    combat.addModifier(foe, 'bleed', { level: 2 });
    combat.addModifier(foe, 'bleed', { source: hero });
    expect(dealt(1)).toEqual([10, 3]);
  });
});

test('`apply` takes stacks and a duration, and `remove` some stacks', () => {
  const skills = {
    stab: skill(apply('mark', { stacks: 5, duration: 7 }), remove({ modifier: 'mark', stacks: 2 })),
  };
  const { combat, foe, cast } = duel({ skills, modifiers: { mark: { duration: 1, maxStacks: 9 } } });
  cast();
  expect(combat.getModifiers(foe)).toEqual([{ name: 'mark', stacks: 3, level: 1, remaining: 7 }]);
});

describe('`retarget`', () => {
  const zap = { target: { mode: 'weakest', range: 500 }, effects: [damage(1)] };
  const ways = (retarget) => ({
    trigger: { modifiers: { item: { triggers: [{ on: 'hit', skill: 'zap', retarget }] } } },
    effect: { skills: { gun: skill(damage(10), { type: 'cast', skill: 'zap', retarget }) } },
  });

  test.each([
    ['trigger', true],
    ['trigger', false],
    ['effect', true],
    ['effect', false],
  ])('on a %s, %s', (way, retarget) => {
    const { skills, modifiers } = ways(retarget)[way];
    const { foe, enemy, give, cast, run, seen } = duel({
      skills: { zap, ...skills },
      modifiers: { item: {}, ...modifiers },
    });
    const weak = enemy(0, 200, { health: 5 });
    give('item');
    cast('gun');
    run(1);
    expect(column(seen('damage'), 'target')).toEqual([foe, retarget ? weak : foe]);
  });

  test('with nobody to pick, nothing is cast', () => {
    const projectiles = { bolt: bolt({ onDespawn: [{ skill: 'zap', retarget: true }] }) };
    const { cast, run, seen } = duel({ skills: { zap }, projectiles });
    cast('gun');
    run(1);
    expect(column(seen('cast'), 'skill')).toEqual(['gun']);
  });
});

test.each([
  [{ triggers: [{ on: 'hit' }] }, 'a trigger needs either a "skill" or "effects".'],
  [on('cast', [], { everyDamage: 5 }), 'there is no damage on "cast".'],
  [on('hit', [], { everyDamage: 5, every: 2 }), 'it cannot go with "every".'],
  [on('hit', [remove({})]), 'it needs either a "modifier" or a "tag".'],
])('bad content is refused at load: %j', (item, message) => {
  expect(() => defineContent({ modifiers: { item } })).toThrow(message);
});

describe.each(['stays', 'is removed'])('`expired`, when the applier %s,', (fate) => {
  function infect(effects) {
    const scene = duel({ modifiers: { pox: { duration: 0.1, ...on('expired', effects) } } });
    scene.combat.addModifier(scene.foe, 'pox', { source: scene.hero });
    if (fate === 'is removed') scene.combat.removeActor(scene.hero);
    return scene;
  }

  test('ignores the application that it made on its own holder', () => {
    expect(infect([apply('pox'), damage(1)]).dealt(1)).toEqual([1]);
  });

  test('answers it on every other actor', () => {
    const { foe, enemy, run, seen } = infect([blast(15, apply('pox')), damage(1)]);
    const row = [110, 120, 130, 140].map((x) => enemy(x));
    run(2);
    expect(new Set(column(seen('damage'), 'target'))).toEqual(new Set([foe, ...row]));
    // Every line of descent begins at the first, so it ignores them all.
    expect(column(seen('damage'), 'target').filter((target) => target === foe)).toHaveLength(1);
  });

  test('keeps a short chain, however many removed actors it has passed through', () => {
    const { combat, foe, enemy, run, seen } = infect([blast(15, apply('pox')), damage(1)]);
    const row = [foe];
    const sizes = [];
    run(0.05);
    for (let step = 1; step <= 200; step++) {
      row.push(enemy(100 + 10 * step));
      run(0.1);
      combat.removeActor(row.shift());
      sizes.push(combat.snapshot().length);
    }
    expect(seen('damage')).toHaveLength(200);
    expect(seen('damage').at(-1).cause.length).toBeLessThanOrEqual(64);
    expect(sizes[199]).toBeLessThan(1.05 * sizes[99]);
  });
});

test.each(['hurt', 'healed'])('`%s` triggers count towards `maxWaitingProcs`', (moment) => {
  const { combat, hero, give, run, seen } = duel(
    { modifiers: { item: on(moment, [coin]) } },
    { procBudget: 1, maxWaitingProcs: 5 },
  );
  give('item');
  combat.updateActor(hero, { health: 500, maxHealth: 1000 });
  for (let i = 0; i < 100; i++) combat[moment === 'hurt' ? 'damage' : 'heal'](hero, 1);
  run(1);
  // One fits in the budget, and five may wait.
  expect([seen('spawnRequest').length, seen('overflow')[0]?.refused]).toEqual([6, 94]);
});

test("a `cast` trigger's shot is thrown as steeply as the cast's own", () => {
  const toss = skill({ type: 'fire', projectile: 'stone' });
  const { combat, hero, give, run, seen } = duel({
    projectiles: { stone: { path: { type: 'ballistic', speed: 100, gravity: 10, drag: 0 } } },
    skills: { toss, echo: toss },
    modifiers: { mirror: { triggers: [{ on: 'cast', skill: 'echo' }] } },
  });
  give('mirror');
  combat.cast(hero, 'toss', { direction: { x: 0, y: 3, z: 4 } });
  run(1);
  const shots = seen('spawn').map(({ projectile }) => combat.getProjectile(projectile));
  expect([column(shots, 'y'), column(shots, 'z')]).toEqual([
    [60, 60],
    [80 - 10 / 2, 80 - 10 / 2],
  ]);
});
