import { defineContent, definePattern, field } from 'fusillade';
import { describe, expect, test } from 'vitest';
import { arena, EAST, RATES } from '../arena.ts';

const hurt = (amount) => ({ type: 'damage', amount });
const near = (value) => expect.closeTo(value, 6);
const bolt = { path: { type: 'direction', speed: 100 }, damage: 10 };
const fire = (more) => ({ type: 'fire', projectile: 'bolt', ...more });
const pick = (events, name) => events.map((event) => event[name]);
const shotsOf = (combat) =>
  Array.from(combat.liveProjectiles('bolt'), (shot) =>
    combat.getProjectile(combat.components.Entity.handle[shot]),
  );
const bearing = ({ vx, vy }) => (Math.round((Math.atan2(vy, vx) * 180) / Math.PI) + 360) % 360;

/** A hero at the origin, with one skill called `it`. */
function armed(skill, { skills, projectiles, ...data } = {}, options = {}) {
  const fight = arena(
    {
      ...data,
      projectiles: { bolt, ...projectiles },
      skills: { it: Array.isArray(skill) ? { effects: skill } : skill, ...skills },
    },
    options,
  );
  const me = fight.hero();
  return { ...fight, me, cast: (aim) => fight.combat.cast(me, 'it', aim) };
}

describe('target.count', () => {
  const smite = { cooldown: 1, target: { count: 3, range: 100 }, effects: [hurt(5)] };

  test('picks that many different actors in range, for one cast', () => {
    const { enemy, cast, run, seen } = armed(smite);
    const [d, b, a, c] = [40, 20, 10, 30].map((x) => enemy(x));
    cast();
    expect(cast().reason).toBe('cooldown');
    run(1);
    cast({ target: d });
    run(0.1);
    expect(pick(seen('damage'), 'target')).toEqual([a, b, c, d, a, b]);
    expect(seen('cast')).toHaveLength(2);
  });

  test('makes do with fewer, winds up for each, and previews each', () => {
    const { combat, me, enemy, cast, run, seen } = armed({ ...smite, windup: 0.5, effects: [fire()] });
    const foes = [enemy(10), enemy(0, 20), enemy(200)];
    expect(pick(combat.previewCast(me, 'it'), 'end')).toMatchObject([{ x: near(10) }, { y: near(20) }]);
    cast();
    expect(combat.windups()).toHaveLength(2);
    run(1);
    expect(pick(seen('hit'), 'target')).toEqual(foes.slice(0, 2));
  });
});

describe('fire.maxLive', () => {
  const data = {
    projectiles: { bolt: { ...bolt, onDespawn: [{ skill: 'pop', when: ['removed'] }] } },
    skills: { pop: { effects: [] } },
  };

  test("ends the caster's own oldest, and sets nothing off", () => {
    const { combat, me, hero, cast, run, seen } = armed([fire({ maxLive: 2 })], data);
    combat.cast(hero(), 'it');
    for (let i = 0; i < 4; i++) cast();
    combat.previewCast(me, 'it');
    run(0.1);
    expect(seen('despawn')).toMatchObject(
      seen('spawn')
        .slice(1, 3)
        .map(({ projectile }) => ({ projectile, reason: 'removed' })),
    );
    expect([combat.projectileCount, seen('cast').length]).toEqual([3, 5]);
  });

  test('each copy of the skill has its own count', () => {
    const { cast, run, seen } = armed([fire({ maxLive: 2 })]);
    for (const slot of ['left', 'right', 'right', 'left', 'right']) cast({ slot });
    run(0.1);
    expect(pick(seen('despawn'), 'projectile')).toEqual([seen('spawn')[1].projectile]);
  });

  test('holds for a burst, and for a volley that is too large', () => {
    for (const pattern of [[], { type: 'burst', interval: 0.1 }]) {
      const { combat, cast, run } = armed([fire({ maxLive: 2, count: 5, pattern })]);
      cast();
      run(1);
      expect(combat.projectileCount).toBe(2);
    }
  });

  describe('at maxProjectiles', () => {
    const full = (effects, maxProjectiles) => {
      const fight = armed(effects, data, { maxProjectiles });
      fight.cast();
      return fight;
    };

    test.each([[[]], [{ type: 'burst', interval: 0.1 }]])('makes room for the volley (%j)', (pattern) => {
      const { combat, cast, run, seen } = full([fire({ maxLive: 3, count: 2, pattern })], 3);
      run(0.5);
      expect(cast()).toEqual({ ok: true });
      run(0.5);
      expect(pick(seen('despawn'), 'projectile')).toEqual([seen('spawn')[0].projectile]);
      expect([combat.projectileCount, seen('spawn').length, seen('overflow')]).toEqual([3, 4, []]);
    });

    test('ends no shot for a cast that is still refused', () => {
      const { combat, cast } = full([fire({ maxLive: 1 }), fire()], 2);
      expect([cast().reason, combat.projectileCount]).toEqual(['overflow', 2]);
    });

    test('takes no room from another copy, or from shots that are within the limit', () => {
      expect(full([fire({ maxLive: 1 })], 1).cast({ slot: 'left' }).reason).toBe('overflow');
      expect(full([fire({ maxLive: 2 })], 1).cast().reason).toBe('overflow');
    });
  });
});

describe('nested patterns', () => {
  const [ring, fan] = [{ type: 'ring' }, { type: 'fan' }];
  const sixFans = (offsets) =>
    [0, 60, 120, 180, 240, 300].flatMap((at) => offsets.map((by) => (at + by + 360) % 360));

  test.each([
    {
      pattern: [
        { ...ring, count: 6 },
        { ...fan, count: 3 },
      ],
    },
    { count: 3, pattern: [{ ...ring, count: 6 }, fan] },
    { count: 6, pattern: [ring, { ...fan, count: 3 }] },
  ])('a ring of 6 with a fan of 3 is 18 shots in six fans: %j', (settings) => {
    const { combat, cast } = armed([fire(settings)]);
    cast();
    expect(shotsOf(combat).map(bearing).sort()).toEqual(sixFans([-10, 0, 10]).sort());
  });

  test('each fan leaves from its place, and an extra projectile joins it', () => {
    const modifiers = { more: { stats: [{ stat: 'projectileCount', add: 1 }] } };
    const { combat, me, cast } = armed(
      [
        fire({
          pattern: [
            { ...ring, count: 6, radius: 50 },
            { ...fan, count: 3 },
          ],
        }),
      ],
      { modifiers },
    );
    combat.addModifier(me, 'more');
    cast();
    expect(shotsOf(combat).map(bearing)).toEqual(sixFans([-15, -5, 5, 15]));
    expect(shotsOf(combat).slice(4, 8)).toMatchObject(
      Array(4).fill({ x: near(25), y: near(25 * Math.sqrt(3)) }),
    );
  });

  test("a game's pattern keeps a `count` of its own, and counts past the limit are cut to it", () => {
    const row = definePattern({ type: 'row', about: '', fields: { count: field.count('') }, place() {} });
    const own = armed([fire({ pattern: { type: 'row', count: 5 } })], {}, { kinds: [row] });
    const huge = armed([fire({ pattern: Array(4).fill({ ...ring, count: 9999 }) })]);
    for (const { cast } of [own, huge]) cast();
    expect([own.combat.projectileCount, huge.combat.projectileCount]).toEqual([1, 10_000]);
  });
});

describe('areas', () => {
  const area = { radius: 90, effects: [hurt(100)] };

  test.each([
    { type: 'aoe_finish' },
    { type: 'melee_arc' },
    { type: 'ground_zone', interval: 1, duration: 1 },
  ])('falloff is evenly spaced: $type', (kind) => {
    const { enemy, cast, run, seen } = armed([{ ...kind, ...area, falloff: [1, 0.37, 0.14, 0.05] }]);
    for (const x of [0, 15, 30, 60, 90, 91]) enemy(x);
    cast();
    run(1);
    expect(pick(seen('damage'), 'amount')).toEqual([100, 68.5, 37, 14, 5].map(near));
  });

  test.each([
    { type: 'aoe_finish', ...area },
    { type: 'aura', interval: 1, ...area },
    fire({ projectile: 'back' }),
  ])('`others` is everyone but the caster: $type', (effect) => {
    const back = { ...bolt, hits: 'others', pierce: 255, bounce: { elasticity: 1 } };
    const { combat, hero, enemy, cast, run, seen } = armed(
      [effect.projectile ? effect : { ...effect, hits: 'others' }],
      { projectiles: { back } },
    );
    const others = [hero({ x: 10 }), enemy(20)];
    combat.addWall({ x1: 30, y1: -9, x2: 30, y2: 9 });
    cast();
    run(1);
    expect(pick(seen('damage'), 'target')).toEqual(others);
  });

  test('a blast has one kind of falloff', () => {
    const effects = [{ type: 'splash', ...area, edgeScale: 0, falloff: [1, 0] }];
    expect(() => defineContent({ skills: { it: { effects } } })).toThrow(/not both/);
  });
});

describe.each(RATES)('at %i ticks a second', (tickRate) => {
  const zone = {
    type: 'ground_zone',
    radius: 10,
    duration: 2,
    interval: 0.5,
    onEntry: true,
    effects: [hurt(1)],
  };
  const timesOf = (seen, actor) =>
    pick(
      seen('damage').filter(({ target }) => target === actor),
      'time',
    );

  test('an onEntry zone gives each actor its own clock, however fast it crosses', () => {
    const { enemy, cast, run, seen } = armed([zone], {}, { tickRate });
    const [still, slow, fast] = [enemy(5), enemy(-12, 0, { vx: 16 }), enemy(-7010, 0, { vx: 10_000 })];
    cast();
    run(3);
    expect(timesOf(seen, still)).toEqual([0, 0.5, 1, 1.5, 2].map(near));
    expect(timesOf(seen, slow)).toEqual([0.125, 0.625, 1.125].map(near));
    expect(timesOf(seen, fast)).toEqual([near(0.7)]);
  });

  test('an onEntry aura sweeps with its owner, and one made in mid-tick acts at once', () => {
    const skill = { windup: 0.21, effects: [{ ...zone, type: 'aura' }] };
    const { combat, me, enemy, cast, run, seen } = armed(skill, {}, { tickRate });
    const foes = [enemy(2100), enemy(5015, 0, { radius: 5 })];
    combat.updateActor(me, { vx: 10_000 });
    cast();
    run(1);
    expect(foes.map((foe) => timesOf(seen, foe))).toEqual([[near(0.21)], [near(0.5)]]);
  });

  test('a trail of onEntry zones that do not stack keeps one beat', () => {
    const { enemy, cast, run, seen } = armed([{ ...zone, stacks: false }], {}, { tickRate });
    const foe = enemy(-11, 0, { vx: 40 });
    for (const x of [0, 15, 30]) cast({ at: { x, y: 0 } });
    run(2);
    expect(timesOf(seen, foe)).toEqual([0.025, 0.525, 1.025].map(near));
  });

  test('a roll moves evenly, and into a zone on time', () => {
    const roll = { effects: [{ type: 'knockback', to: 'self', distance: 60, duration: 0.5 }] };
    const { combat, enemy, cast, run, seen } = armed([zone], { skills: { roll } }, { tickRate });
    const foe = enemy(-41);
    cast();
    combat.cast(foe, 'roll');
    const places = [1, 2, 3, 4].map(() => {
      run(1 / 6);
      return combat.getActor(foe).x;
    });
    expect(places).toEqual([-21, -1, 19, 19].map(near));
    expect(timesOf(seen, foe)).toEqual([near(31 / 120)]);
    expect(seen('displace')).toMatchObject([{ dx: 60, duration: 0.5 }]);
  });

  test("a reflected shot goes back as the caster's, through those it has hit, past its range", () => {
    const projectiles = { bolt: { ...bolt, path: { ...bolt.path, range: 100 }, pierce: 3, hits: 'others' } };
    const modifiers = { might: { stats: [{ stat: 'damage', multiply: 2 }] } };
    const parry = { windup: 0.81, effects: [{ type: 'reflect_shots', radius: 20, degrees: 90 }] };
    const { combat, me, enemy, shoot, cast, run, seen } = armed(
      parry,
      { projectiles, modifiers },
      { tickRate },
    );
    const [archer, bystander] = [enemy(100, 0, { radius: 5 }), enemy(50)];
    shoot('bolt', { x: 100, owner: archer, direction: { x: -1, y: 0 } });
    shoot('bolt', { x: -100, y: 1, team: 'enemy' });
    combat.addModifier(me, 'might');
    cast({ direction: EAST });
    run(2);
    expect(seen('reflect')).toMatchObject([{ time: near(0.81), x: near(19), owner: me, team: 'player' }]);
    expect(seen('damage')).toMatchObject([
      { target: bystander, amount: 10, source: archer },
      { target: bystander, amount: 20, source: me, time: near(1.12), cause: ['it', 'bolt'] },
      { target: archer, amount: 20, time: near(1.57) },
    ]);
  });

  test('a refund brings an equipped skill forward', () => {
    const skills = { gun: { cooldown: 2, tags: ['gun'], effects: [] }, wand: { cooldown: 2, effects: [] } };
    const { combat, me, cast, run, seen } = armed(
      [{ type: 'refund', tags: ['gun'], seconds: 0.7 }],
      { skills },
      { tickRate },
    );
    for (const skill of ['gun', 'wand']) combat.equip(me, skill);
    run(0.5);
    cast();
    run(2);
    expect(seen('cast').slice(3)).toMatchObject([
      { skill: 'gun', time: near(1.3) },
      { skill: 'wand', time: near(2) },
    ]);
  });
});

test('reflections that answer each other come to an end', () => {
  const { combat, me, enemy, shoot, run, seen } = armed([{ type: 'reflect_shots', radius: 500 }]);
  for (const mirror of [me, enemy(200)]) combat.equip(mirror, 'it');
  shoot('bolt', { x: 100, team: 'enemy' });
  run(1);
  expect(seen('reflect')).toHaveLength(16);
});

test('a refund carries over to the next charge, and stores nothing up', () => {
  const skills = { dash: { cooldown: 2, charges: 2, effects: [] } };
  const { combat, me, cast } = armed([{ type: 'refund', skill: 'dash', seconds: 3 }], { skills });
  const dash = () => combat.cast(me, 'dash').ok;
  expect([dash(), dash()]).toEqual([true, true]);
  cast();
  expect(combat.getSkill(me, 'dash')).toMatchObject({ charges: 1, cooldownLeft: near(1) });
  cast();
  expect([dash(), dash(), dash()]).toEqual([true, true, false]);
});

test('a skill that refunds itself in full still lets time pass', () => {
  const { combat, me, seen } = armed({ cooldown: 1, effects: [{ type: 'refund', skill: 'it', seconds: 1 }] });
  combat.equip(me, 'it');
  combat.step();
  expect(seen('cast')).toHaveLength(167);
});

test('clear_shots.max takes the nearest few', () => {
  const { combat, shoot, cast } = armed([{ type: 'clear_shots', radius: 50, max: 2 }]);
  for (const x of [30, 10, 40, 20]) shoot('bolt', { x, team: 'enemy' });
  cast();
  expect(pick(shotsOf(combat), 'x')).toEqual([30, 40]);
});

test('break_tiles empties the tiles that it touches, and what was stuck in them falls', () => {
  const projectiles = { bolt: { ...bolt, sticks: true }, drill: { ...bolt, onDespawn: [{ skill: 'chip' }] } };
  const skills = { chip: { effects: [{ type: 'break_tiles', radius: 0 }] } };
  const { combat, me, shoot, cast, run, seen } = armed([{ type: 'break_tiles', radius: 6 }], {
    projectiles,
    skills,
  });
  combat.setTiles({ data: Array(9).fill(1), width: 3, tileSize: 10, x: 10, y: -15 });
  shoot('bolt', { y: 1 });
  shoot('drill', { y: 10 });
  run(0.5);
  cast({ at: { x: 25, y: 0 } });
  run(0.1);
  expect([...combat.getTiles().data]).toEqual([1, 0, 1, 0, 0, 0, 0, 0, 1]);
  expect(seen('tileBreak')).toHaveLength(6);
  expect(seen('tileBreak')[1]).toMatchObject({ column: 1, row: 0, x: 25, y: -10, source: me, skill: 'it' });
  expect(combat.projectileCount).toBe(0);
});

test.each([{ radius: 0.5 }, { radius: 4 }, { size: 6 }, { radius: 4, sticks: true, stuckSeconds: 0.1 }])(
  'break_tiles with no radius breaks the tile that a shot with %j has struck',
  (shape) => {
    const { combat, shoot, run } = armed([{ type: 'break_tiles', radius: 0 }], {
      projectiles: { drill: { ...bolt, ...shape, onDespawn: [{ skill: 'it' }] } },
    });
    combat.setTiles({ data: Array(6).fill(1), width: 2, tileSize: 10, x: 10, y: -15 });
    shoot('drill');
    run(0.5);
    expect([...combat.getTiles().data]).toEqual([1, 1, 0, 1, 1, 1]);
  },
);

test("break_tiles that turns on its caster does not take its shot's size along", () => {
  const { combat, me, shoot, run } = armed([{ type: 'break_tiles', radius: 0, to: 'self' }], {
    projectiles: { drill: { ...bolt, radius: 15, onDespawn: [{ skill: 'it' }] } },
  });
  combat.setTiles({ data: [[1]], tileSize: 10, x: 10, y: -5 });
  shoot('drill', { x: -50, owner: me });
  run(1);
  expect([...combat.getTiles().data]).toEqual([1]);
});

test('a cube breaks only the tile that stops its centre', () => {
  const { combat, shoot, run, seen } = arena({
    projectiles: {
      brick: { path: { type: 'direction', speed: 100 }, size: 8, onDespawn: [{ skill: 'chip' }] },
    },
    skills: { chip: { effects: [{ type: 'break_tiles', radius: 0 }] } },
  });
  combat.setTiles({
    tileSize: 16,
    data: [
      [0, 1],
      [0, 1],
    ],
  });
  shoot('brick', { y: 15 });
  run(1);
  expect(seen('tileBreak')).toMatchObject([{ column: 1, row: 0 }]);
});
