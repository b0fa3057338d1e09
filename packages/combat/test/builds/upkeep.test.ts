import { describe, expect, test } from 'vitest';
import { arena } from '../arena.ts';
import { apply, blast, bolt, column, damage, round, skill, stat } from './data.ts';

const REPORT = { limit: 'procBudget', refused: 0 };

test('a change to a long list of modifiers costs 1 for each 32, so a tick full of them is reported', () => {
  function expire(enemies) {
    const { combat, enemy, run, seen } = arena(
      {
        modifiers: { bleed: { duration: 0.05, stacking: 'independent' } },
      },
      { procReserve: 0 },
    );
    for (let i = 0; i < enemies; i++) {
      const actor = enemy(0);
      for (let stack = 0; stack < 320; stack++) combat.addModifier(actor, 'bleed');
    }
    run(0.1);
    const held = combat.actors().map(({ actor }) => actor);
    expect(held).toEqual(expect.arrayContaining(column(seen('overflow'), 'actor')));
    return seen('overflow');
  }
  // Each enemy's cost 32 × (0 + 1 + … + 9) = 1,440, and a report takes over 2 × 8,192.
  expect(expire(11)).toEqual([]);
  expect(expire(12)[0]).toMatchObject({ ...REPORT, tick: 3 });
});

test("a summoner's change costs 1 for each 32 summons, and 1 more for each 8 only if it is of `castRate`", () => {
  function expire(name) {
    const { combat, hero, run, seen } = arena(
      {
        actors: { imp: { radius: 1 } },
        skills: { call: skill({ type: 'summon', actor: 'imp', count: 1000, inherit: true }) },
        modifiers: { buff: stat(name, { increase: 0.1 }, { duration: 0.5, stacking: 'independent' }) },
      },
      { procBudget: 1, tickRate: 10 },
    );
    const summoner = hero();
    for (let i = 0; i < 2; i++) combat.cast(summoner, 'call');
    run(1);
    for (let stack = 0; stack < 30; stack++) combat.addModifier(summoner, 'buff');
    run(1);
    expect(combat.actors()).toHaveLength(2001);
    return seen('overflow').filter(({ tick }) => tick > 10);
  }
  // 30 × 62, and 30 × (62 + 250).
  expect(expire('damage')).toEqual([]);
  expect(expire('castRate')).toMatchObject([{ ...REPORT, tick: 15 }]);
});

test('a change of `castRate` costs 1 for each 8 windups that follow it', () => {
  function expire(windups) {
    const { combat, hero, run, seen } = arena(
      {
        skills: { slow: { windup: 9, effects: [] } },
        modifiers: {
          spite: { triggers: [{ on: 'hurt', skill: 'slow' }] },
          haste: stat('castRate', { increase: 0.1 }, { duration: 0.5, stacking: 'independent' }),
        },
      },
      { tickRate: 10, procReserve: 0 },
    );
    const caster = hero();
    combat.addModifier(caster, 'spite');
    for (let stack = 0; stack < 30; stack++) combat.addModifier(caster, 'haste');
    for (let i = 0; i < windups; i++) combat.damage(caster, 1);
    run(0.6);
    expect(combat.windups()).toHaveLength(windups);
    return { caster, overflows: seen('overflow') };
  }
  // 30 × 546 is just within 2 × 8,192.
  expect(expire(8 * 546).overflows).toEqual([]);
  const { caster, overflows } = expire(8 * 547);
  expect(overflows).toMatchObject([{ ...REPORT, actor: caster, tick: 5 }]);
});

test('independent stacks that read their holder follow it together, each at its own level', () => {
  const rage = {
    stacking: 'independent',
    if: { 'self.healthShare': { above: 0.5 } },
    stats: [{ stat: 'armor', add: { base: 1, perLevel: 9, per: { 'self.stacks.rage': 100 } } }],
  };
  const { combat, hero } = arena({ modifiers: { rage, other: { stacking: 'independent' } } });
  const holder = hero({ health: 100 });
  const armors = [];
  const note = () => armors.push(combat.getStat(holder, 'armor', 0));
  for (const level of [1, 2, 1]) {
    combat.addModifier(holder, 'rage', { level });
    combat.addModifier(holder, 'other');
    note();
  }
  for (const health of [40, 60]) {
    combat.updateActor(holder, { health });
    note();
  }
  combat.removeModifier(holder, 'rage');
  note();
  expect(armors).toEqual([1 + 100, 11 + 2 * 200, 12 + 3 * 300, 0, 12 + 3 * 300, 11 + 2 * 200]);
});

describe('zones with onEntry, in the middle of a tick', () => {
  const entered = { radius: 10, duration: 9, interval: 9, onEntry: true, effects: [damage(1)] };
  const DATA = {
    projectiles: {
      gust: bolt({
        path: { type: 'direction', speed: 100 },
        radius: 0,
        onHit: [{ type: 'knockback', distance: 100, duration: 0.5 }],
      }),
      charm: bolt({
        path: { type: 'direction', speed: 100 },
        radius: 0,
        onHit: [apply('wide', { to: 'self' })],
      }),
    },
    skills: {
      mire: skill({ type: 'ground_zone', ...entered }),
      halo: skill({ type: 'aura', ...entered }),
    },
    modifiers: { wide: stat('area', { add: 4 }) },
  };
  const NORTH = { x: 0, y: 1 };

  test('follow an actor that is pushed, and still meet those that are not', () => {
    const { combat, hero, enemy, shoot, run, seen } = arena(DATA, { tickRate: 1 });
    // The hit is at 0.2 s, and a push begins at the next sixtieth of a second.
    const begins = 0.2 + 1 / 60;
    const caster = hero({ y: -500 });
    for (const at of [
      { x: 80, y: 0 },
      { x: 100 * (begins + 0.3), y: 60 },
      { x: 80, y: 900 },
    ])
      combat.cast(caster, 'mire', { at });
    const [pushed, other] = [0, 900].map((y) => enemy(0, y, { vx: 100 }));
    shoot('gust', { x: 20, y: -20, direction: NORTH });
    run(1);
    // It then moves by (100, 200) a second, through the centre of the second zone and wide of the first.
    expect(column(seen('damage'), 'target')).toEqual([pushed, other]);
    expect(column(seen('damage'), 'time')).toEqual([round(begins + 0.3 - 10 / Math.hypot(100, 200)), 0.7]);
  });

  test('take in an actor at the moment that an aura grows round it', () => {
    const { combat, hero, enemy, shoot, run, seen } = arena(DATA, { tickRate: 1 });
    const owner = hero();
    combat.cast(owner, 'halo');
    enemy(0, 30);
    shoot('charm', { owner, direction: NORTH });
    run(1);
    expect(column(seen('damage'), 'time')).toEqual([0.3]);
  });

  test('leave nothing of a teleport at the end of a tick for a preview to run', () => {
    const { combat, hero, enemy, run, seen } = arena({
      ...DATA,
      skills: { ...DATA.skills, blink: { windup: 0.01, effects: [{ type: 'teleport' }] } },
    });
    const owner = hero();
    enemy(100);
    combat.cast(owner, 'halo');
    combat.cast(owner, 'blink', { at: { x: 100, y: 0 } });
    combat.step();
    const before = combat.hash();
    combat.previewSpawn('gust', { x: 0, y: 0, team: 'player', direction: NORTH });
    expect(combat.hash()).toBe(before);
    run(0.1);
    expect(column(seen('damage'), 'tick')).toEqual([2]);
  });

  test('cost 1 each time that an actor near them is pushed, and far ones nothing', () => {
    function push(zoneX) {
      const { combat, hero, enemy, shoot, run, seen } = arena(DATA, { tickRate: 1, procBudget: 1 });
      const caster = hero({ y: -500 });
      for (let i = 0; i < 1000; i++) combat.cast(caster, 'mire', { at: { x: zoneX, y: 0 } });
      for (let i = 1; i <= 9; i++) {
        enemy(i / 10);
        shoot('gust', { x: i / 10, y: -4 * i, direction: NORTH });
      }
      run(1);
      return { caster, overflows: seen('overflow') };
    }
    const { caster, overflows } = push(0);
    expect(overflows).toMatchObject([{ ...REPORT, actor: caster, skill: 'mire' }]);
    expect(push(5000).overflows).toEqual([]);
  });
});

describe('a chain of triggers that passes from actor to actor', () => {
  const pass = { ...blast(10, damage(1)), to: 'self', hits: 'others' };
  const DATA = {
    skills: { pass: { windup: 0.1, effects: [pass] } },
    modifiers: { link: { triggers: [{ on: 'hurt', skill: 'pass' }] } },
  };

  /** Each of a row of 300 hurts its neighbours a tick after it is hurt. */
  function relay(removesThePassed) {
    const { combat, enemy, run, seen } = arena(DATA, { tickRate: 10 });
    const row = Array.from({ length: 300 }, (_, i) => enemy(10 * i));
    for (const actor of row) combat.addModifier(actor, 'link');
    combat.damage(row[0], 1);
    for (let i = 0; i < 700; i++) {
      run(0.1);
      if (removesThePassed && i >= 3 && i < 303) combat.removeActor(row[i - 3]);
    }
    return { row, casts: seen('cast'), causes: column(seen('damage'), 'cause') };
  }

  test('never comes back to one that it has been through, however long it is', () => {
    const { row, casts, causes } = relay(false);
    expect(column(casts, 'caster')).toEqual(row);
    expect(causes.at(-1)).toHaveLength(300);
  });

  test('keeps its start and its last 64 steps, but not the removed actors between them', () => {
    const { row, casts, causes } = relay(true);
    expect(column(casts, 'caster')).toEqual(row);
    // It starts with the game's own damage, which has no name.
    expect(Math.max(...column(causes, 'length'))).toBe(1 + 64);
  });
});
