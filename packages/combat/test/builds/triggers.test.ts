import { describe, expect, test } from 'vitest';
import { arena } from '../arena.ts';
import { apply, blast, bolt, column, damage, fire, skill, stat, trigger } from './data.ts';

/** A hero who holds `item`, and an undying enemy at x = 50. */
function duel(item, { skills, modifiers, ...rest } = {}, options = {}) {
  const scene = arena(
    {
      modifiers: { item, ...modifiers },
      skills: { root: skill(damage(10)), proc: skill(damage(1)), ...skills },
      ...rest,
    },
    options,
  );
  const [hero, target] = [scene.hero({ health: 50, maxHealth: 100 }), scene.enemy(50)];
  scene.combat.addModifier(hero, 'item');
  const procs = () => scene.seen('cast').filter((event) => event.skill === 'proc');
  return { ...scene, hero, target, procs, strike: () => scene.combat.cast(hero, 'root', { target }) };
}

function certainTriggers(count, options) {
  const names = [...'ABCDEFGH'].slice(0, count);
  return duel(
    { triggers: names.map((name) => ({ on: 'hit', skill: name })) },
    { skills: Object.fromEntries(names.map((name) => [name, skill(damage(1))])) },
    options,
  );
}

describe('ancestry', () => {
  test('two certain on-hit triggers make root, A, B, A→B and B→A', () => {
    const { combat, strike, seen } = certainTriggers(2);
    strike();
    combat.step();
    expect(seen('damage').map(({ cause }) => cause.join(' '))).toEqual([
      'root',
      'root A',
      'root B',
      'root A B',
      'root B A',
    ]);
  });

  test('three make 16 hits', () => {
    const { combat, strike, seen } = certainTriggers(3);
    strike();
    combat.step();
    expect(seen('damage')).toHaveLength(16);
  });

  test('a trigger that is one of 100 still never fires from its own descendants', () => {
    const idle = Array(99).fill({ on: 'hit', skill: 'proc', chance: 0 });
    const { combat, strike, procs } = duel({ triggers: [...idle, { on: 'hit', skill: 'proc' }] });
    strike();
    combat.step();
    expect(procs()).toHaveLength(1);
  });

  test.each([
    ['a shot', fire('bolt')],
    ['a zone', { type: 'ground_zone', radius: 5, duration: 0.5, interval: 0.5, effects: [damage(1)] }],
    ['an ailment', apply('poison')],
  ])('it is kept through %s', (_, effect) => {
    const { strike, run, procs, seen } = duel(trigger('hit', 'proc'), {
      projectiles: { bolt: bolt() },
      skills: { proc: skill(effect) },
      modifiers: {
        poison: { duration: 1, periodic: { interval: 1, effects: [damage(1, { procCoefficient: 1 })] } },
      },
    });
    strike();
    run(5);
    expect([procs().length, seen('damage').length]).toEqual([1, 2]);
  });

  test('a trigger cannot keep alive the ailment that set it off', () => {
    const { combat, hero, target, run, procs } = duel(trigger('hit', 'proc'), {
      skills: { proc: skill(apply('poison')) },
      modifiers: {
        poison: { duration: 1.5, periodic: { interval: 1, effects: [damage(1, { procCoefficient: 1 })] } },
      },
    });
    combat.addModifier(target, 'poison', { source: hero });
    run(10);
    expect(procs()).toHaveLength(1);
    expect(combat.getModifiers(target)).toEqual([]);
  });

  test('two holders of thorns each answer once', () => {
    const { combat, hero, target, strike, seen } = duel(trigger('hurt', 'proc'));
    combat.addModifier(target, 'item');
    strike();
    combat.step();
    expect(column(seen('damage'), 'target')).toEqual([target, hero, target]);
  });

  test('a kill starts a fresh ancestry and cause', () => {
    const { combat, hero, enemy, seen } = duel(trigger('kill', 'proc'), {
      skills: { proc: skill(blast(10, damage(1))) },
    });
    const row = [100, 110, 120].map((x) => enemy(x, 0, { health: 1 }));
    combat.cast(hero, 'root', { target: row[0] });
    combat.step();
    expect(seen('kill')).toMatchObject(
      row.map((target, i) => ({ target, source: hero, cause: [i ? 'proc' : 'root'] })),
    );
  });
});

describe('when a trigger fires', () => {
  test.each([
    ['hit', 3],
    ['crit', 1],
    ['kill', 1],
    ['cast', 3],
    ['hurt', 2],
    ['death', 1],
  ])('%s fires %i times in a short life, however many stacks', (on, count) => {
    const { combat, hero, target, enemy, strike, procs } = duel(trigger(on, 'proc'), {
      skills: { proc: skill(), keen: skill(damage(1, { critChance: 1 })) },
    });
    combat.addModifier(hero, 'item');
    strike();
    combat.cast(hero, 'keen', { target });
    combat.cast(hero, 'root', { target: enemy(9, 0, { health: 1 }) });
    for (let i = 0; i < 3; i++) combat.damage(hero, 25, { source: target });
    combat.step();
    expect(column(procs(), 'caster')).toEqual(Array(count).fill(hero));
  });

  test.each([
    [0.5, 0.4, 0.2],
    [0.5, 2, 1],
    [1, 0, 0],
  ])('chance %d with a coefficient of %d fires %d of the time', (chance, procCoefficient, share) => {
    const { combat, strike, procs } = duel(trigger('hit', 'proc', { chance }), {
      skills: { root: skill(damage(1, { procCoefficient })) },
    });
    for (let i = 0; i < 3000; i++) strike();
    combat.step();
    expect(Math.abs(procs().length / 3000 - share)).toBeLessThanOrEqual(
      4 * Math.sqrt((share * (1 - share)) / 3000),
    );
  });

  test('periodic damage sets nothing off by default', () => {
    const { combat, hero, target, run, seen } = duel(trigger('hit', 'proc'), {
      modifiers: { poison: { duration: 2, periodic: { interval: 1, effects: [damage(5)] } } },
    });
    combat.addModifier(target, 'poison', { source: hero });
    run(3);
    expect(column(seen('damage'), 'amount')).toEqual([5, 5]);
  });

  test("it keeps its own cooldown, and ignores the skill's", () => {
    const { combat, hero, strike, run, procs } = duel(trigger('hit', 'proc', { cooldown: 0.5 }), {
      skills: { proc: { cooldown: 99, effects: [] } },
    });
    for (let i = 0; i < 11; i++) {
      strike();
      run(0.1);
    }
    expect(column(procs(), 'time')).toEqual([0, 0.5, 1]);
    expect(combat.getSkill(hero, 'proc').ready).toBe(true);
  });

  test('tags limit it, and its skill inherits no tags or level', () => {
    const { combat, hero, target, strike, seen } = duel(
      { ...trigger('hit', 'proc', { tags: ['fire'] }), ...stat('damage', { multiply: 2, tags: ['fire'] }) },
      { skills: { flame: { tags: ['fire'], effects: [damage(10)] }, proc: skill(damage([1, 7])) } },
    );
    strike();
    combat.cast(hero, 'flame', { target, level: 2 });
    combat.step();
    expect(column(seen('damage'), 'amount')).toEqual([10, 20, 1]);
  });
});

describe('where its skill goes', () => {
  test.each([
    ['holder', 0, 1],
    ['other', 50, 0],
  ])('from the %s, shots leave x = %i, and an area goes off at the other party', (from, x, hits) => {
    const { strike, run, seen } = duel(trigger('hit', 'proc', { from }), {
      projectiles: { bolt: bolt() },
      skills: { proc: skill(fire('bolt'), blast(5)) },
    });
    strike();
    run(1);
    expect(seen('spawn')).toMatchObject([{ x, y: 0 }]);
    expect(seen('blast')).toMatchObject([{ x: 50, y: 0 }]);
    expect(seen('hit')).toHaveLength(hits);
  });

  test('a death goes off where the holder fell, windup and all, though it is removed', () => {
    const { combat, hero, target, run, seen } = duel(trigger('death', 'proc'), {
      skills: { proc: { windup: 0.5, effects: [blast(5)] } },
    });
    combat.updateActor(hero, { y: 7 });
    combat.damage(hero, 99, { source: target });
    combat.removeActor(hero);
    run(1);
    expect(seen('blast')).toMatchObject([{ x: 0, y: 7, time: 0.5 }]);
  });

  const mend = { skills: { proc: skill({ type: 'heal', amount: 5, to: 'self' }) } };

  test('a hit that lands earns its reward, though it makes the victim invulnerable', () => {
    const { combat, hero, target, strike } = duel(trigger('hit', 'proc'), mend);
    combat.updateActor(target, { invulnerableAfterHit: 1 });
    strike();
    strike();
    expect(combat.getActor(hero).health).toBe(55);
  });

  test('being hurt by an invulnerable attacker still helps the holder', () => {
    const { combat, hero, target } = duel(trigger('hurt', 'proc'), mend);
    combat.updateActor(target, { invulnerable: true });
    combat.damage(hero, 10, { source: target });
    expect(combat.getActor(hero).health).toBe(45);
  });
});

describe('the budget', () => {
  const busiestTick = (events) => {
    const counts = new Map();
    for (const { tick } of events) counts.set(tick, (counts.get(tick) ?? 0) + 1);
    return Math.max(...counts.values());
  };

  test('eight certain triggers make 109,601 hits, spread over ticks', () => {
    const { strike, run, seen } = certainTriggers(8);
    strike();
    run(0.5);
    expect(seen('damage').length).toBe(109_601);
    // The first tick has the reserve too.
    expect(busiestTick(seen('damage'))).toBeLessThanOrEqual(1 + 2 * 8192);
    expect(busiestTick(seen('damage').filter(({ tick }) => tick > 1))).toBeLessThanOrEqual(8192);
    expect(seen('overflow')).toEqual([]);
  });

  test('20,000 barrels in a row make 20,000 blasts, with no long tick', () => {
    const { combat, enemy, run, seen } = arena({
      modifiers: { fuse: trigger('death', 'boom') },
      skills: { boom: skill({ ...blast(10, damage(1)), hits: 'all' }) },
    });
    const barrels = Array.from({ length: 20_000 }, (_, i) =>
      enemy(10 * i, 0, { health: 1, targetable: false }),
    );
    for (const barrel of barrels) combat.addModifier(barrel, 'fuse');
    combat.damage(barrels[0], 1);
    run(0.5);
    expect([seen('blast').length, seen('kill').length]).toEqual([20_000, 20_000]);
    expect(busiestTick(seen('blast'))).toBeLessThanOrEqual(8192);
  });

  test('work that waits keeps its order', () => {
    const [hurried, slow] = [1000, 3].map((procBudget) => {
      const { strike, run, seen } = certainTriggers(3, { procBudget });
      strike();
      run(1);
      return seen('damage');
    });
    expect(column(slow, 'cause')).toEqual(column(hurried, 'cause'));
    expect(slow.at(-1).tick).toBe(5);
  });

  test('past the size of the queue, procs are refused and counted', () => {
    const { strike, run, seen, procs } = duel(
      trigger('hit', 'proc'),
      {},
      { procBudget: 2, maxWaitingProcs: 3 },
    );
    for (let i = 0; i < 10; i++) strike();
    run(1);
    expect(procs()).toHaveLength(5);
    expect(seen('overflow')).toMatchObject([{ limit: 'maxWaitingProcs', refused: 5, tick: 1 }]);
  });
});
