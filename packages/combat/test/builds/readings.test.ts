import { defineContent } from 'fusillade';
import { describe, expect, test } from 'vitest';
import { EAST, RATES } from '../arena.ts';
import { apply, blast, bolt, column, damage, fire, round, skill, stat, trigger } from './data.ts';
import { duel, per } from './duel.ts';

const crowbar = stat('damage', { increase: 0.75, if: { 'target.healthShare': { above: 0.9 } } });
const share = skill(damage(per('triggerDamage', 0.8)));

describe.each(RATES)('at %i Hz', (tickRate) => {
  test('a line reads the target at impact, before the damage lands', () => {
    const { give, cast, dealt } = duel({ modifiers: { crowbar } }, { tickRate });
    give('crowbar');
    cast('gun');
    cast('gun');
    expect(dealt(1)).toEqual([17.5, 10]);
  });

  test('`flown` is the distance at contact', () => {
    const projectiles = {
      bolt: bolt({ pierce: 2, onHit: [damage(per('flown', -0.1, { base: 30, min: 5 }))] }),
    };
    const { enemy, cast, dealt } = duel({ projectiles }, { tickRate });
    enemy(400);
    cast('gun');
    expect(dealt(1)).toEqual([20, 5]);
  });

  test('`flown` counts the way to a wall and back, and `hits` those before', () => {
    const onHit = [damage(per('flown')), damage(per('hits', 1, { base: 1 }))];
    const projectiles = { bolt: bolt({ pierce: 2, bounce: { count: 1 }, onHit }) };
    const { combat, enemy, cast, dealt, foe } = duel({ projectiles }, { tickRate });
    combat.updateActor(foe, { health: 1000 });
    combat.addWall({ x1: 150, y1: -50, x2: 150, y2: 50 });
    enemy(-40);
    cast('gun');
    expect(dealt(1)).toEqual([100, 1, 340, 2]);
  });

  test('a cooldown follows a condition as it changes', () => {
    const modifiers = { still: stat('castRate', { multiply: 2, if: { 'self.speed': false } }) };
    const skills = { slow: { cooldown: 1, effects: [] } };
    const { combat, hero, give, run, seen } = duel({ modifiers, skills }, { tickRate: tickRate * 4 });
    give('still');
    combat.equip(hero, 'slow');
    run(0.25);
    combat.updateActor(hero, { vx: 5 });
    run(0.6);
    expect(column(seen('cast'), 'time')).toEqual([0, 0.75]);
  });
});

describe('stat lines', () => {
  test.each([
    [30, 13],
    [90, 15],
  ])('luck %i, limited, makes a hit %i', (luck, expected) => {
    const { give, cast, dealt } = duel({
      modifiers: {
        clover: stat('luck', { add: luck }),
        fortune: stat('damage', { increase: per('self.stat.luck', 0.01, { max: 0.5 }) }),
      },
    });
    give('fortune');
    give('clover');
    cast();
    expect(dealt()).toEqual([expected]);
  });

  test("a cast freezes the caster's side, and increases still add up", () => {
    const increase = { per: { 'self.missingHealth': 0.01, 'target.missingHealth': 0.1 } };
    const { combat, hero, foe, give, cast, dealt } = duel({
      modifiers: {
        spite: stat('damage', {
          increase,
          if: { 'self.health': { below: 60 }, 'target.health': { below: 95 } },
        }),
        might: stat('damage', { increase: 1, multiply: 2 }),
      },
    });
    give('spite', { stacks: 2 });
    give('might');
    combat.updateActor(hero, { health: 50 });
    cast('gun');
    combat.heal(hero, 50);
    combat.updateActor(foe, { health: 90 });
    // 10 × (1 + 1 + 2 × (0.5 + 1)) × 2
    expect(dealt(1)).toEqual([100]);
  });

  test('the next cast sees that the caster has been hurt', () => {
    const modifiers = { fury: stat('damage', { increase: 1, if: { 'self.healthShare': { atMost: 0.5 } } }) };
    const { combat, hero, give, cast, dealt } = duel({ modifiers });
    give('fury');
    cast();
    combat.damage(hero, 50);
    cast();
    combat.heal(hero, 1);
    cast();
    expect(dealt()).toEqual([10, 50, 20, 10]);
  });

  test('a list of conditions means any, with tags from the actor or its modifiers', () => {
    const slayer = stat('damage', {
      add: 5,
      if: [{ 'target.tag.boss': true }, { 'target.stacks.mark': { atLeast: 2 } }],
    });
    const { combat, foe, give, cast, dealt } = duel({
      modifiers: { slayer, mark: {}, crown: { tags: ['boss'] } },
    });
    give('slayer');
    for (const change of [
      () => combat.updateActor(foe, { tags: ['boss'] }),
      () => combat.updateActor(foe, { tags: [] }),
      () => combat.addModifier(foe, 'crown'),
      () => combat.removeModifier(foe, 'crown'),
      () => combat.addModifier(foe, 'mark', { stacks: 2 }),
    ]) {
      change();
      cast();
    }
    expect(dealt()).toEqual([15, 10, 15, 10, 15]);
  });

  test.each(['stab', 'gun'])('`behind` and `distance` for a %s', (name) => {
    const modifiers = { dagger: stat('damage', { add: per('distance', 0.1), if: { behind: true } }) };
    const { combat, foe, give, cast, run, dealt } = duel({ modifiers });
    give('dagger');
    combat.updateActor(foe, { radius: 20 });
    cast(name);
    run(1);
    combat.updateActor(foe, { facing: { x: -1, y: 0.5 } });
    cast(name);
    expect(dealt(1)).toEqual([18, 10]);
  });

  test("a victim's line has the attacker as its target", () => {
    const modifiers = { ward: stat('damageTaken', { multiply: 0.5, if: { 'target.tag.undead': true } }) };
    const { combat, hero, foe, cast, dealt } = duel({ modifiers });
    combat.addModifier(foe, 'ward');
    cast();
    combat.updateActor(hero, { tags: ['undead'] });
    cast();
    expect(dealt()).toEqual([10, 5]);
  });

  test('`explainStat` says whether a condition holds', () => {
    const { combat, hero, foe, give } = duel({ modifiers: { crowbar } });
    give('crowbar');
    const part = (increase, holds) => [
      {
        name: 'crowbar',
        stacks: 1,
        add: 0,
        increase,
        multiply: 1,
        conditions: [{ if: crowbar.stats[0].if, holds }],
      },
    ];
    expect(combat.explainStat(hero, 'damage', 10)).toMatchObject({ value: 10, modifiers: part(0, false) });
    expect(combat.explainStat(hero, 'damage', 10, { target: foe })).toMatchObject({
      value: 17.5,
      modifiers: part(0.75, true),
    });
  });

  test('a long ladder of stats that each read the last twice is summed once', () => {
    const names = Array.from({ length: 60 }, (_, i) => `s${i}`);
    const rungs = names.slice(1).map((name, i) => ({ stat: name, add: per(`self.stat.s${i}`) }));
    const { combat, hero, give } = duel({
      stats: names,
      modifiers: { ladder: { stats: [{ stat: 's0', add: 1 }, ...rungs, ...rungs] } },
    });
    give('ladder');
    expect(combat.getStat(hero, 's59', 0)).toBe(2 ** 59);
  });
});

describe('triggers', () => {
  test('a share of the hit is raw', () => {
    const modifiers = { double: stat('damage', { multiply: 2 }), echo: trigger('hit', 'share') };
    const { give, cast, dealt } = duel({ skills: { share }, modifiers });
    give('double');
    give('echo');
    cast();
    expect(dealt()).toEqual([20, 16]);
  });

  test('`raw` says so, or the opposite', () => {
    const skills = {
      stab: skill(damage(10, { raw: true, critChance: 1 })),
      share: skill(damage(per('triggerDamage'), { raw: false })),
    };
    const { give, cast, dealt } = duel({
      skills,
      modifiers: { echo: stat('damage', { multiply: 3 }, trigger('hit', 'share')) },
    });
    give('echo');
    cast();
    expect(dealt()).toEqual([10, 30]);
  });

  test('two procs answer each other once', () => {
    const modifiers = { a: trigger('hit', 'share'), b: trigger('hit', 'share') };
    const { enemy, give, cast, dealt } = duel({ skills: { share, stab: skill(damage(100)) }, modifiers });
    give('a');
    give('b');
    cast('stab', enemy(5));
    expect(dealt()).toEqual([100, 80, 80, 64, 64]);
  });

  test('a chance for each stack is certain at ten', () => {
    const { give, cast, seen, run, enemy } = duel({
      skills: { ping: skill() },
      modifiers: { bell: trigger('hit', 'ping', { chance: per('stacks', 0.1) }) },
    });
    give('bell', { stacks: 10 });
    const dummy = enemy(5);
    for (let i = 0; i < 50; i++) cast('stab', dummy);
    run(0.01);
    expect(seen('cast').filter((event) => event.skill === 'ping')).toHaveLength(50);
  });

  test('its readings pass down to shots, areas and ailments', () => {
    const amount = { per: { overkill: 1, stacks: 100, critical: 1000 } };
    const { combat, foe, enemy, give, cast, dealt } = duel({
      projectiles: { shard: bolt({ onHit: [blast(1, damage(amount), apply('bleed'))] }) },
      skills: { stab: skill(damage(10, { critChance: 1 })), burst: skill(fire('shard')) },
      modifiers: {
        gore: trigger('kill', 'burst', { if: { critical: true } }),
        bleed: {
          duration: 1,
          periodic: { interval: 1, effects: [damage({ per: { triggerDamage: 0.5, stacks: 1 } })] },
        },
      },
    });
    give('gore', { stacks: 3 });
    combat.updateActor(foe, { health: 13 });
    enemy(200);
    cast();
    expect(dealt(2)).toEqual([20, 1307, 11]);
  });
});

describe('`if`', () => {
  const weak = { 'target.health': { below: 50 } };

  test('on an effect, whose `to` does not change its target', () => {
    const heal = { type: 'heal', to: 'self', amount: per('target.health', 0.5), if: weak };
    const { combat, hero, cast } = duel({ skills: { stab: skill(damage(30), heal) } });
    combat.updateActor(hero, { health: 10 });
    cast();
    expect(combat.getActor(hero).health).toBe(10);
    cast();
    expect(combat.getActor(hero).health).toBe(30);
  });

  test('on a skill refuses it, and spends nothing', () => {
    const { combat, foe, cast } = duel({
      skills: { stab: { if: weak, cooldown: 9, effects: [damage(10)] } },
    });
    const before = combat.hash();
    expect(cast()).toEqual({ ok: false, reason: 'condition' });
    expect(combat.hash()).toBe(before);
    combat.damage(foe, 60);
    expect(cast().ok).toBe(true);
  });

  test('on a `target` passes over the nearer', () => {
    const { combat, hero, enemy, cast, seen, run } = duel({
      skills: { stab: { target: { if: weak }, effects: [damage(10)] } },
    });
    const far = enemy(300, 0, { health: 40 });
    expect(cast().reason).toBe('no_target');
    combat.cast(hero, 'stab');
    run(0.01);
    expect(column(seen('damage'), 'target')).toEqual([far]);
  });

  test('on `shots` reads the holder at the cast and the target at impact', () => {
    const shots = {
      if: { 'self.healthShare': { atLeast: 1 }, 'target.health': { below: 85 } },
      onHit: [damage(per('stacks'))],
    };
    const { combat, hero, give, cast, dealt } = duel({ modifiers: { barb: { shots } } });
    give('barb', { stacks: 3 });
    cast('gun');
    cast('gun');
    combat.damage(hero, 1);
    cast('gun');
    expect(dealt(1)).toEqual([1, 10, 10, 3, 10]);
  });

  test('on a whole modifier turns all of it on and off', () => {
    const lastStand = {
      if: { 'self.healthShare': { below: 0.5 } },
      invulnerable: true,
      stats: [{ stat: 'moveSpeed', multiply: 2 }],
      periodic: { interval: 1, effects: [{ type: 'heal', amount: 20 }] },
      ...trigger('cast', 'stab'),
    };
    const { combat, hero, give, cast, run, dealt } = duel({
      skills: { wave: skill() },
      modifiers: { lastStand },
    });
    give('lastStand');
    combat.updateActor(hero, { vy: 10 });
    cast('wave');
    combat.damage(hero, 60);
    combat.damage(hero, 1);
    cast('wave');
    expect(dealt(1)).toEqual([60, 10]);
    run(2);
    const { health, y, invulnerable } = combat.getActor(hero);
    expect([health, round(y), invulnerable]).toEqual([60, 40, false]);
  });
});

describe('amounts', () => {
  test('counts, radii and durations take readings, and factors scale with level', () => {
    const luck = (factor) => per('self.stat.luck', factor);
    const zone = { type: 'ground_zone', radius: luck([2, 4]), duration: luck(0.5), interval: 1, effects: [] };
    const { combat, hero, give } = duel({
      skills: { all: skill(fire('bolt', { count: luck(0.5) }), zone) },
      modifiers: { clover: stat('luck', { add: 7 }) },
    });
    give('clover');
    combat.cast(hero, 'all', { direction: EAST, level: 2 });
    expect([...combat.liveProjectiles('bolt')]).toHaveLength(3);
    expect(combat.zones()).toMatchObject([{ radius: 28, remaining: 3.5 }]);
  });

  test("one stays finite and within its field's range", () => {
    const skills = {
      stab: skill(
        damage({
          per: { 'target.health': 1e100, 'target.maxHealth': -1e100, 'target.missingHealth': 1 },
          base: 3,
          min: 3,
        }),
        damage(per('target.health', 1e100)),
        damage(per('target.healthShare', -5)),
      ),
    };
    const { enemy, cast, run, seen } = duel({ skills });
    cast('stab', enemy(5));
    run(0.01);
    expect(seen('damage').map(({ amount }) => amount)).toEqual([3, 1e100, 0]);
  });
});

test.each([
  [
    stat('damage', { add: per('target.helth') }),
    'add.per.target.helth: unknown reading "target.helth". Did you mean "target.health"?',
  ],
  [stat('damage', { add: per('self.stat.luk') }), 'Did you mean "self.stat.luck"?'],
  [stat('damage', { add: per('self.luck') }), '"self.stat.luck"'],
  [stat('damage', { if: { 'target.stacks.iten': true } }), 'Did you mean "target.stacks.item"?'],
  [stat('damage', { if: { 'target.tags.boss': true } }), 'Did you mean "target.tag.boss"?'],
  [stat('damage', { if: { hits: 2 } }), 'expected true, false, or an object with'],
  [stat('damage', { if: { hits: { over: 2 } } }), 'unknown field'],
  [stat('damage', { if: [] }), 'a list of 1 to 30 alternatives'],
  [stat('damage', { add: { min: 2, max: 1 } }), 'its "min" is above its "max"'],
  [stat('damage', { add: per('hits', Number.NaN) }), 'expected a finite number'],
  [stat('castRate', { if: { 'target.health': true } }), 'stats[0].if: "target.health" means nothing here'],
  [{ if: { flown: true } }, 'item.if: "flown" means nothing here'],
  [trigger('cast', 'stab', { chance: per('overkill') }), 'no damage sets this trigger off'],
  [{ duration: per('stacks') }, 'item.duration: "per" works only in'],
  [stat('moveSpeed', { add: 1 }, { if: { 'self.speed': true } }), 'moveSpeed → moveSpeed'],
  [
    {
      stats: [
        { stat: 'luck', add: per('self.stat.area') },
        { stat: 'area', add: per('self.stat.luck') },
      ],
    },
    'in a circle: area → luck → area.',
  ],
])('bad content is refused at load: %j', (item, message) => {
  expect(() => defineContent({ stats: ['luck'], skills: { stab: skill() }, modifiers: { item } })).toThrow(
    message,
  );
});

test.each([8192, 1])(
  "the amounts of `to: 'self'` read the one that was hit, with a budget of %i",
  (procBudget) => {
    const radius = { per: { 'target.maxHealth': 1, behind: 1000 } };
    const effects = [
      { ...blast(radius), to: 'self' },
      { type: 'ground_zone', to: 'self', radius, interval: 1, duration: 9, effects: [] },
    ];
    const { combat, foe, give, cast, run, seen } = duel(
      { modifiers: { item: { triggers: [{ on: 'hit', effects }] } } },
      { procBudget },
    );
    give('item');
    // It faces +x, away from the hero.
    combat.updateActor(foe, { health: 70, maxHealth: 70 });
    cast();
    combat.restore(combat.snapshot());
    run(0.1);
    expect([seen('blast')[0].radius, combat.zones()[0].radius]).toEqual([1070, 1070]);
  },
);

test('`tagged` counts a modifier once, in whichever slots it is', () => {
  const { give, cast, dealt } = duel({
    skills: { stab: skill(damage(per('self.tagged.gem'))) },
    modifiers: { ruby: { tags: ['gem'] }, opal: { tags: ['gem'] } },
  });
  for (const slot of ['left', 'right']) give('ruby', { slot });
  for (const slot of ['left', undefined]) give('opal', { slot });
  cast();
  expect(dealt()).toEqual([2]);
});

test('the holder sheds what it becomes immune to when an `if` comes to hold', () => {
  const { combat, foe, held } = duel({
    modifiers: {
      poison: { duration: 9, tags: ['toxin'] },
      ward: { if: { 'self.healthShare': { below: 0.5 } }, immuneTo: ['toxin'] },
    },
  });
  for (const name of ['ward', 'poison']) combat.addModifier(foe, name);
  combat.damage(foe, 50);
  expect(held()).toHaveLength(2);
  combat.damage(foe, 1);
  expect(held()).toEqual([['ward', 1]]);
});
