import { defineContent } from 'fusillade';
import { describe, expect, test } from 'vitest';
import { RATES } from '../arena.ts';
import { apply, bolt, column, damage, round, skill, stat } from './data.ts';
import { duel, per } from './duel.ts';

const poison = { duration: 1, periodic: { interval: 1, effects: [damage(2)] } };

/** The foe holds all of these. */
function guarded(modifiers, data = {}, options = {}) {
  const scene = duel({ ...data, modifiers: { ...data.modifiers, ...modifiers } }, options);
  const { combat, hero, foe } = scene;
  for (const name of Object.keys(modifiers)) combat.addModifier(foe, name);
  return {
    ...scene,
    hurt: (amount, type) => combat.damage(foe, amount, { source: hero, type }),
    vitals: () => ['health', 'shield'].map((key) => round(combat.getActor(foe)[key])),
  };
}

describe('shields', () => {
  test('one takes damage first, and ends when it is empty', () => {
    const { combat, foe, hurt, vitals, held, dealt, seen } = guarded({ ward: { absorb: { amount: 50 } } });
    combat.updateActor(foe, { health: 10 });
    hurt(10);
    expect(vitals()).toEqual([10, 40]);
    hurt(45);
    expect([vitals(), held(), dealt()]).toEqual([[5, 0], [], [0, 5]]);
    expect(column(seen('damage'), 'absorbed')).toEqual([10, 40]);
  });

  test.each([30, 60, 150])('one of a hit refills after a time without damage, at %i Hz', (tickRate) => {
    const { hurt, run, health } = guarded(
      { mantle: { absorb: { hits: 1, rechargeAfter: 2 } } },
      {},
      { tickRate },
    );
    hurt(999);
    run(1);
    hurt(5);
    run(2.1);
    hurt(999);
    run(1.9);
    expect(health()).toBe(95);
    hurt(1);
    run(0.2);
    hurt(1);
    expect(health()).toBe(93);
  });

  test.each(RATES)('one refills at its rate, at %i Hz', (tickRate) => {
    const absorb = { amount: 30, rechargeAfter: 1, rechargePerSecond: 10 };
    const { hurt, run, vitals } = guarded({ cell: { absorb } }, {}, { tickRate });
    hurt(40);
    run(2.5);
    expect(vitals()).toEqual([90, 15]);
    run(5);
    expect(vitals()).toEqual([90, 30]);
  });

  test('one that refills with no delay still lets a large hit through', () => {
    const { hurt, vitals } = guarded({ skin: { absorb: { amount: 5, rechargeAfter: 0 } } });
    hurt(12);
    expect(vitals()).toEqual([93, 5]);
  });

  test('the one that ends soonest goes first, if it takes that type', () => {
    const { combat, foe, hurt } = guarded({
      lasting: { absorb: { amount: 10 } },
      brief: { duration: 5, absorb: { amount: 10 } },
      briefest: { duration: 1, absorb: { amount: 10, damageTypes: ['fire'] } },
    });
    hurt(4);
    hurt(3, 'fire');
    expect(column(combat.getModifiers(foe), 'shield')).toEqual([10, 6, 7]);
  });

  test('it counts once a stack, and applying it again renews it', () => {
    const { combat, foe, hurt, vitals } = guarded({
      ward: { maxStacks: 2, absorb: { amount: per('self.maxHealth', 0.1) } },
    });
    hurt(8);
    combat.addModifier(foe, 'ward');
    expect(vitals()).toEqual([100, 12]);
    combat.addModifier(foe, 'ward');
    expect(vitals()).toEqual([100, 20]);
  });

  test('an absorbed hit earns procs, and no life steal', () => {
    const leech = stat(
      'lifeSteal',
      { add: 1 },
      { triggers: [{ on: 'hit', effects: [damage(per('triggerDamage', 0.5))] }] },
    );
    const { combat, hero, give, cast, vitals, health } = guarded(
      { ward: { absorb: { amount: 50 } } },
      { modifiers: { leech } },
    );
    give('leech');
    combat.updateActor(hero, { health: 1 });
    cast();
    expect([vitals(), health(hero)]).toEqual([[100, 35], 1]);
  });

  test("`shieldBreak` answers the attacker, and a shield's own trigger no other shield", () => {
    const answer = (amount) => ({ triggers: [{ on: 'shieldBreak', effects: [damage(amount)] }] });
    const { hero, hurt, health } = guarded({
      first: { absorb: { amount: 5 }, ...answer(1) },
      second: { absorb: { amount: 50 }, ...answer(20) },
      charm: answer(4),
    });
    hurt(10);
    expect(health(hero)).toBe(95);
  });
});

describe('blocks', () => {
  const parry = stat(
    'blockChance',
    { add: 1 },
    { triggers: [{ on: 'block', effects: [damage(per('triggerDamage', 0.5))] }] },
  );

  test.each(['stab', 'gun', 'plain'])('a blocked %s does nothing, and is reported once', (name) => {
    const effects = [apply('poison'), damage(10), damage(1), { type: 'knockback', distance: 50 }];
    const { combat, hero, foe, cast, run, seen, held, health } = guarded(
      { parry },
      {
        modifiers: { poison },
        projectiles: { bolt: bolt({ onHit: effects }), dart: bolt() },
        skills: { stab: { effects }, plain: skill({ type: 'fire', projectile: 'dart' }) },
      },
    );
    cast(name);
    run(0.5);
    expect([health(), held(), combat.getActor(foe).x, health(hero)]).toEqual([100, [['parry', 1]], 100, 95]);
    expect(seen('block')).toMatchObject([{ target: foe, source: hero, x: 100 }]);
  });

  test('periodic damage cannot be blocked', () => {
    expect(guarded({ parry, poison }).dealt(1)).toEqual([2]);
  });

  test.each([
    [0, 0.2],
    [2, 1 - 0.8 ** 3],
  ])('with %i rerolls, one in five blocks, criticals and procs become %f', (rerolls, share) => {
    const luck = stat('rerolls', { add: rerolls });
    const bell = {
      triggers: [{ on: 'cast', chance: 0.2, effects: [{ type: 'request_spawn', kind: 'coin' }] }],
    };
    const skills = { stab: skill(damage(1e-3, { critChance: 0.2 })) };
    const { give, cast, run, seen } = guarded(
      { luck, buckler: stat('blockChance', { add: 0.2 }) },
      { skills, modifiers: { bell } },
    );
    give('luck');
    give('bell');
    for (let i = 0; i < 3000; i++) {
      cast();
      run(0.01);
    }
    const criticals = seen('damage').filter(({ critical }) => critical);
    for (const found of [
      seen('block').length / 3000,
      seen('spawnRequest').length / 3000,
      criticals.length / seen('damage').length,
    ])
      expect(Math.abs(found - share)).toBeLessThan(0.04);
  });
});

describe('stats', () => {
  test('armour comes off each hit, after `damageTaken`, and off no pulse', () => {
    const { combat, foe, hurt, dealt } = guarded(
      { plate: stat('armor', { add: 3 }), poison },
      { modifiers: { frail: stat('damageTaken', { multiply: 2 }) } },
    );
    hurt(10);
    hurt(2);
    expect(dealt(1)).toEqual([7, 0, 2]);
    combat.addModifier(foe, 'frail');
    hurt(10);
    expect(dealt().at(-1)).toBe(17);
  });

  test('`maxHealth` adds health as it rises, and takes only the excess as it falls', () => {
    const { combat, foe } = duel({
      modifiers: { heart: stat('maxHealth', { add: 50 }), curse: stat('maxHealth', { add: -500 }) },
    });
    const state = () => ['health', 'maxHealth'].map((key) => combat.getActor(foe)[key]);
    combat.updateActor(foe, { health: 60 });
    combat.addModifier(foe, 'heart');
    expect(state()).toEqual([110, 150]);
    combat.updateActor(foe, combat.getActor(foe));
    combat.removeModifier(foe, 'heart');
    expect(state()).toEqual([100, 100]);
    combat.addModifier(foe, 'heart');
    combat.updateActor(foe, { maxHealth: 200 });
    expect(state()).toEqual([150, 250]);
    combat.addModifier(foe, 'curse');
    expect(state()).toEqual([1, 1]);
  });

  test('`maxHealth` follows a stat that it reads', () => {
    const { health } = guarded({
      stoneSkin: stat('maxHealth', { add: per('self.stat.armor') }),
      plate: stat('armor', { add: 7 }),
    });
    expect(health()).toBe(107);
  });

  test("`knockbackTaken` scales others' pushes only", () => {
    const skills = {
      stab: skill({ type: 'knockback', distance: 40 }),
      tug: skill({ type: 'pull', distance: 20 }),
      dash: skill({ type: 'knockback', distance: 8, to: 'self' }),
    };
    const { combat, foe, cast, run } = guarded(
      { anchor: stat('knockbackTaken', { multiply: 0.25 }) },
      { skills },
    );
    cast();
    cast('tug');
    combat.cast(foe, 'dash');
    run(3);
    expect(combat.getActor(foe).x).toBeCloseTo(100 + 10 - 5 + 8, 6);
  });

  test('`healingTaken` scales healing, and `reloadRate` divides a reload', () => {
    const { combat, foe, hurt, health, run, seen } = guarded(
      { balm: stat('healingTaken', { increase: 0.5 }), grease: stat('reloadRate', { multiply: 4 }) },
      { skills: { musket: { cooldown: 0.1, ammo: { capacity: 1, reload: 2 }, effects: [] } } },
    );
    hurt(50);
    combat.heal(foe, 10);
    combat.equip(foe, 'musket');
    run(0.9);
    expect([health(), column(seen('cast'), 'time')]).toEqual([65, [0, 0.5]]);
  });

  test('content that declares one of their names keeps it as its own', () => {
    const { combat, foe, hurt, dealt } = guarded({ plate: stat('armor', { add: 3 }) }, { stats: ['armor'] });
    hurt(10);
    expect([dealt(), combat.getStat(foe, 'armor', 1)]).toEqual([[10], 4]);
    expect(defineContent({ stats: ['armor'] }).stats.filter((name) => name === 'armor' || !name)).toEqual([
      'armor',
    ]);
  });
});

test.each([
  [{ absorb: {} }, 'absorb: it needs either an "amount" or "hits".'],
  [{ absorb: { amount: 1, hits: 1 } }, 'absorb: it needs either'],
  [{ absorb: { amount: per('self.shield') } }, 'shield → shield'],
  [stat('maxHealth', { add: per('self.missingHealth') }), 'maxHealth → maxHealth'],
])('bad content is refused at load: %j', (item, message) => {
  expect(() => defineContent({ modifiers: { item } })).toThrow(message);
});

test('a hit whose only `damage` is skipped by its `if` cannot be blocked', () => {
  const execute = damage(99, { if: { 'target.healthShare': { below: 0.1 } } });
  const { combat, foe, cast, run, seen, held } = guarded(
    { guard: stat('blockChance', { add: 1 }) },
    { skills: { stab: skill(apply('slow'), execute) }, modifiers: { slow: {} } },
  );
  cast();
  combat.updateActor(foe, { health: 5 });
  cast();
  run(0.01);
  expect([seen('block').length, held()[1]]).toEqual([1, ['slow', 1]]);
});

describe.each(['stab', 'gun'])('invulnerability that a hit by `%s` brings on', (weapon) => {
  const effects = [damage(60), damage(60), apply('poison')];
  const data = {
    skills: { stab: skill(...effects) },
    projectiles: { bolt: bolt({ onHit: effects }) },
    modifiers: { poison: { duration: 9 }, grace: { duration: 9, invulnerable: true } },
  };
  const outcome = ({ cast, run, health, held }) => {
    cast(weapon);
    run(0.5);
    return [health(), held().some(([name]) => name === 'poison')];
  };

  test("spares the rest of it, if it is a modifier's", () => {
    const phase = { if: { 'self.healthShare': { below: 0.5 } }, invulnerable: true };
    expect(outcome(guarded({ phase }, data))).toEqual([40, false]);
    const revive = [{ type: 'heal', to: 'self', amount: 50 }, apply('grace', { to: 'self' })];
    const scene = guarded(
      { feather: { triggers: [{ on: 'lethal', consume: true, effects: revive }] } },
      data,
    );
    scene.combat.updateActor(scene.foe, { health: 10 });
    expect(outcome(scene)).toEqual([50, false]);
  });

  test('does not, if it is `invulnerableAfterHit`', () => {
    const scene = guarded({}, data);
    scene.combat.updateActor(scene.foe, { health: 200, invulnerableAfterHit: 9 });
    expect(outcome(scene)).toEqual([80, true]);
  });
});
