import { describe, expect, test } from 'vitest';
import { arena, RATES } from '../arena.ts';
import { blast, column, damage, skill, trigger } from './data.ts';

const ITEMS = ['a', 'b', 'c', 'd'];
const each = (value) => Object.fromEntries(ITEMS.map((name) => [name, value(name)]));

const DATA = {
  skills: {
    ...each(() => skill(blast(200, damage(1)))),
    gun: { cooldown: 0.1, target: { range: 200 }, effects: [damage(1)] },
    farewell: skill(blast(5), { type: 'cast', skill: 'echo' }),
    echo: skill(blast(6)),
    trophy: skill(),
    thorn: skill(),
  },
  modifiers: {
    ...each((name) => trigger('hit', name, { chance: 0.5 })),
    boss: trigger('death', 'farewell'),
    hunter: trigger('kill', 'trophy'),
    thorns: trigger('hurt', 'thorn'),
  },
};

/** A hero with four items of "50% on hit: a blast" fires into a crowd of 100. It hears only what the tests read. */
function flood(options) {
  const scene = arena(DATA, options);
  const { combat, enemy } = scene;
  combat.events.listenerCount = (name) => Number(name !== 'damage');
  const hero = scene.hero();
  for (let i = 0; i < 100; i++) enemy(10 + 5 * (i % 10), 5 * Math.floor(i / 10));
  for (const item of ITEMS) combat.addModifier(hero, item);
  combat.equip(hero, 'gun');
  return {
    ...scene,
    hero,
    casts: (...names) => scene.seen('cast').filter((event) => names.includes(event.skill)),
    faraway(modifier, fields = { health: 1 }) {
      const actor = enemy(9000, 0, fields);
      combat.addModifier(actor, modifier);
      return actor;
    },
  };
}

describe('during a flood of procs', () => {
  test('ten far-away bosses all have their death triggers on time, and the flood ends within 2 s', () => {
    const { combat, hero, faraway, run, seen, casts } = flood({ tickRate: 20 });
    const bosses = Array.from({ length: 10 }, () => faraway('boss'));
    for (const boss of bosses) {
      run(0.2);
      combat.damage(boss, 1);
    }
    combat.unequip(hero, 'gun');
    run(3);
    const deaths = column(seen('kill'), 'time').map((time) => expect.closeTo(time, 6));
    expect(column(casts('farewell'), 'caster')).toEqual(bosses);
    expect(column(casts('farewell'), 'time')).toEqual(deaths);
    expect(column(casts('echo'), 'time')).toEqual(deaths);
    expect(casts(...ITEMS).at(-1).time).toBeLessThan(2 + 2);
    expect(seen('overflow').length).toBeGreaterThan(0);
    for (const { actor, skill } of seen('overflow'))
      expect([actor, ITEMS.includes(skill)]).toEqual([hero, true]);
  });

  test.each(RATES)(
    "at %i Hz, others' procs and the flooder's own kills run at the start of the next step",
    (tickRate) => {
      const { combat, hero, faraway, run, seen, casts } = flood({
        tickRate,
        procBudget: 500,
        maxWaitingProcs: 300,
      });
      const bystander = faraway('thorns', { y: 9000 });
      combat.addModifier(hero, 'hunter');
      const times = [];
      for (let i = 0; i < 5; i++) {
        run(0.5);
        times.push(combat.time);
        combat.damage(bystander, 1);
        combat.damage(faraway('boss'), 1, { source: hero });
      }
      run(0.1);
      const onTime = times.map((time) => expect.closeTo(time, 6));
      for (const name of ['thorn', 'trophy', 'farewell']) expect(column(casts(name), 'time')).toEqual(onTime);
      expect(new Set(column(seen('overflow'), 'actor'))).toEqual(new Set([hero]));
    },
  );

  test('a restored fight goes on the same', () => {
    const options = { procBudget: 500, maxWaitingProcs: 300 };
    const [first, second] = [flood(options), arena(DATA, options)];
    first.run(1);
    first.combat.damage(first.faraway('boss'), 1);
    second.combat.restore(first.combat.snapshot());
    for (const { run } of [first, second]) run(1);
    expect(second.combat.hash()).toBe(first.combat.hash());
  });
});

/** Actors who each owe `count` procs of a skill, with the budget already spent. */
function debtors(data, count, options) {
  const scene = arena(data, options);
  const actors = Object.keys(data.modifiers).map((name) => {
    const actor = scene.hero();
    scene.combat.addModifier(actor, name);
    return actor;
  });
  const hurt = () => {
    for (const actor of actors) for (let i = 0; i < count; i++) scene.combat.damage(actor, 1);
  };
  return { ...scene, actors, hurt };
}

test('owners share the budget by the work that they cause', () => {
  const { enemy, hurt, run, seen } = debtors(
    {
      skills: { wide: skill(blast(9)), narrow: skill() },
      modifiers: { wide: trigger('hurt', 'wide'), narrow: trigger('hurt', 'narrow') },
    },
    2000,
    { procBudget: 20 },
  );
  for (let i = 0; i < 9; i++) enemy(1);
  hurt();
  run(1);
  // Of 20 units a tick each gets 10: one blast with its nine victims, or ten bare casts.
  const count = (name) => seen('cast').filter(({ skill, tick }) => skill === name && tick > 10).length;
  expect(Math.abs(count('wide') - 50)).toBeLessThanOrEqual(5);
  expect(Math.abs(count('narrow') - 500)).toBeLessThanOrEqual(50);
});

test('a chain is dropped once its waits add up to 2 s', () => {
  const { actors, hurt, run, seen } = debtors(
    {
      skills: { first: skill({ type: 'cast', skill: 'second' }), second: skill() },
      modifiers: { item: trigger('hurt', 'first') },
    },
    15,
    { procBudget: 1, tickRate: 10 },
  );
  hurt();
  run(5);
  // One proc runs at each of 0, 0.1, … 1.9 s. No second skill waits 2 s by itself.
  expect(seen('cast')).toHaveLength(20);
  expect(seen('overflow')).toMatchObject([
    { limit: 'procBudget', refused: 10, actor: actors[0], skill: 'second', tick: 21 },
  ]);
});

test('kill and death triggers outlast both limits, and their owners', () => {
  const { combat, hero, enemy, run, seen } = arena(DATA, { procBudget: 1, maxWaitingProcs: 1, tickRate: 10 });
  const hunter = hero();
  combat.addModifier(hunter, 'hunter');
  for (let i = 0; i < 20; i++) {
    const boss = enemy(900, 0, { health: 1 });
    combat.addModifier(boss, 'boss');
    combat.damage(boss, 1, { source: hunter });
    combat.removeActor(boss);
  }
  run(11);
  const count = (name) => seen('cast').filter((event) => event.skill === name).length;
  expect([count('trophy'), count('farewell'), count('echo'), seen('blast').length]).toEqual([20, 20, 20, 40]);
  expect(seen('overflow')).toEqual([]);
});

test('kill triggers that pile up are cut back to 262,144 once they are 2 s behind, and a boss keeps its own', () => {
  const triggers = Array.from({ length: 30 }, () => ({ on: 'kill', skill: 'trophy' }));
  const data = { ...DATA, modifiers: { ...DATA.modifiers, hunter: { triggers } } };
  const { combat, hero, enemy, run, seen } = arena(data, { procBudget: 1, tickRate: 10 });
  const hunter = hero();
  combat.addModifier(hunter, 'hunter');
  for (let i = 0; i < 9000; i++) combat.damage(enemy(900, 0, { health: 1 }), 1, { source: hunter });
  run(0.5);
  const boss = enemy(900, 0, { health: 1 });
  combat.addModifier(boss, 'boss');
  combat.damage(boss, 1);
  run(2.5);
  // One unit is spent in each of the first 20 ticks, and the boss has four of them.
  const refused = 30 * 9000 - 16 - 262_144;
  expect(seen('overflow')).toMatchObject([{ limit: 'procBudget', refused, actor: hunter, tick: 21 }]);
  expect(seen('cast').filter((event) => event.caster === boss)).toHaveLength(2);
});
