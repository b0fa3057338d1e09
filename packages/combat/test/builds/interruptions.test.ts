import { builtInEffects, defineEffect, field } from 'fusillade';
import { describe, expect, test } from 'vitest';
import { arena, RATES } from '../arena.ts';
import { bolt, column, damage, fire, skill, stat } from './data.ts';

const aura = { type: 'aura', radius: 50, interval: 1, effects: [damage(10)] };
const orb = { path: { type: 'circle', orbitRadius: 40, degreesPerSecond: 90, followOwner: true } };
const modifiers = {
  twin: stat('doubleShotChance', { add: 1 }),
  rage: stat('damage', { increase: 0.1 }, { duration: 2.5 }),
  echo: { triggers: [{ on: 'hurt', skill: 'worn' }] },
  more: stat('projectileCount', { add: 1 }),
  stun: stat('castRate', { multiply: 0 }, { duration: 0.5 }),
};

/** A hero, with the skill `worn`, and a foe 20 away. */
function wearing(worn, { skills, projectiles, lifetime = 100, ...options } = {}) {
  const scene = arena(
    {
      projectiles: { orb: { ...orb, lifetime }, ...projectiles },
      skills: { worn: { cooldown: 999, ...worn }, ...skills },
      modifiers,
    },
    options,
  );
  const [hero, foe] = [scene.hero(), scene.enemy(20, 0, { health: 1000, radius: 1 })];
  return { ...scene, hero, foe, give: (name) => scene.combat.addModifier(hero, name) };
}

describe('a lone zone that does not stack', () => {
  test.each(RATES)('misses no pulse as it weakens, at %i ticks a second', (tickRate) => {
    const { combat, hero, give, run, seen } = wearing(skill({ ...aura, stacks: false }), { tickRate });
    give('rage');
    combat.cast(hero, 'worn');
    run(5.5);
    expect(column(seen('damage'), 'amount')).toEqual([11, 11, 10, 10, 10]);
  });

  test('keeps its pace after a patch lengthens its interval', () => {
    const zone = (interval) => skill({ ...aura, type: 'ground_zone', duration: 3, interval, stacks: false });
    const [before, after] = [wearing(zone(0.5)), wearing(zone(0.6))];
    before.combat.cast(before.hero, 'worn', { target: before.foe });
    before.run(1.1);
    after.combat.restore(before.combat.snapshot());
    after.run(2);
    expect(column(after.seen('damage'), 'time')).toEqual([1.5, 2, 2.5, 3]);
  });

  test('runs every list of a pulse, and still shuts off its twin', () => {
    const { ground_zone } = builtInEffects;
    const geyser = defineEffect({
      ...ground_zone,
      type: 'geyser',
      fields: { ...ground_zone.fields, eruption: field.effects('More.') },
      pulse(use, { effects, eruption }, context) {
        for (const list of [effects, eruption]) context.runInZone(use, list);
      },
    });
    const effect = { ...aura, type: 'geyser', duration: 2, stacks: false, eruption: [damage(50)] };
    const { combat, hero, foe, run, seen } = wearing({ cooldown: 0, effects: [effect] }, { kinds: [geyser] });
    for (let i = 0; i < 2; i++) combat.cast(hero, 'worn', { target: foe });
    run(3);
    expect(column(seen('damage'), 'amount')).toEqual([10, 50, 10, 50]);
  });
});

test("the pulse of a game's own aura leaves from where its caster now is", () => {
  const whirl = defineEffect({
    ...builtInEffects.aura,
    type: 'whirl',
    pulse: (use, { effects }, context) => context.swing(use, { radius: 30, degrees: 360, effects }),
  });
  const { combat, hero, enemy, run, seen } = wearing(skill({ ...aura, type: 'whirl' }), { kinds: [whirl] });
  const beside = enemy(510);
  combat.cast(hero, 'worn');
  combat.updateActor(hero, { x: 500 });
  run(1.5);
  expect(column(seen('damage'), 'target')).toEqual([beside]);
});

describe('a burst of orbs that gains one', () => {
  const burst = skill(fire('orb', { count: 3, pattern: { type: 'burst', interval: 0.1 } }));

  test.each([
    ['during a stun', ['stun', 'more']],
    ['just before a stun', ['more', 'stun']],
  ])('has them all, %s', (_when, names) => {
    const { combat, hero, give, run } = wearing(burst);
    combat.equip(hero, 'worn');
    run(1);
    for (const name of names) give(name);
    run(1);
    expect(combat.projectileCount).toBe(4);
  });

  test('has only the time that it had left, through a save too', () => {
    const { combat, hero, give, run } = wearing(burst, { lifetime: 3 });
    combat.cast(hero, 'worn');
    run(2.5);
    give('more');
    combat.restore(combat.snapshot());
    run(0.45);
    expect(combat.projectileCount).toBe(4);
    run(0.1);
    expect(combat.projectileCount).toBe(3);
    run(0.3);
    expect(combat.projectileCount).toBe(0);
  });

  test('fires every orb, though the first ends before the last leaves', () => {
    const slow = skill(fire('orb', { count: 3, pattern: { type: 'burst', interval: 1 } }));
    const { combat, hero, give, run, seen } = wearing(slow, { lifetime: 2 });
    combat.cast(hero, 'worn');
    run(0.5);
    give('more');
    run(6);
    const expired = seen('despawn').filter(({ reason }) => reason === 'expired');
    expect(column(expired, 'time')).toEqual([2, 3, 4, 5]);
  });

  test.each([
    ['player', 4],
    ['enemy', 0],
  ])("is on its owner's new team when %s is cleared", (team, left) => {
    const { combat, hero, foe, give, run } = wearing(burst);
    combat.removeActor(foe);
    combat.cast(hero, 'worn');
    run(1);
    give('more');
    combat.updateActor(hero, { team: 'enemy' });
    combat.clear({ team });
    run(1);
    expect(combat.projectileCount).toBe(left);
  });

  test.each([
    ['an unequip', (combat, hero) => combat.unequip(hero, 'worn')],
    ["its owner's removal", (combat, hero) => combat.removeActor(hero)],
  ])('makes no more after %s', (_what, interrupt) => {
    const { combat, hero, give, run, seen } = wearing(burst);
    combat.equip(hero, 'worn');
    run(1);
    give('more');
    interrupt(combat, hero);
    run(1);
    expect(seen('spawn').filter(({ time }) => time > 1.05)).toEqual([]);
  });
});

test('an aura and orbs whose size reads their target keep it when a stat changes', () => {
  const size = (base, factor) => ({ base, per: { 'target.healthShare': factor } });
  const { combat, hero, foe, give } = wearing(
    skill({ ...aura, radius: size(10, 100) }, fire('orb', { count: size(1, 3) })),
  );
  combat.cast(hero, 'worn', { target: foe });
  give('rage');
  expect([combat.zones()[0].radius, combat.projectileCount]).toEqual([110, 4]);
});

test.each([
  ['an aura', aura, ({ seen }) => column(seen('damage'), 'amount'), [11]],
  ['orbs', fire('orb'), ({ combat }) => combat.projectileCount, 2],
])('%s takes up what its owner gained during the windup', (_what, effect, read, expected) => {
  const scene = wearing({ windup: 0.2, effects: [effect] });
  scene.combat.cast(scene.hero, 'worn');
  for (const name of ['rage', 'more']) scene.give(name);
  scene.run(1.5);
  expect(read(scene)).toEqual(expected);
});

describe.each([
  ['a windup that goes on', { windup: 1, interruptible: false, effects: [aura, fire('orb')] }],
  ['a `cast` after one', { windup: 1, interruptible: false, effects: [{ type: 'cast', skill: 'halo' }] }],
  ['the hit of a slow shot', skill(fire('slug'))],
])('an aura and an orb from %s', (_route, worn) => {
  function followersAfter(act) {
    const { combat, hero, run } = wearing(
      { charges: 2, ...worn },
      {
        skills: { halo: skill(aura, fire('orb')) },
        projectiles: {
          slug: bolt({
            path: { type: 'direction', speed: 20 },
            lifetime: 2,
            onHit: [{ type: 'cast', skill: 'halo' }],
          }),
        },
      },
    );
    combat.cast(hero, 'worn');
    run(0.3);
    act(combat, hero);
    run(2);
    return [combat.zones().length, combat.projectileCount];
  }

  test('start, unless the skill has been unequipped since', () => {
    expect(followersAfter(() => {})).toEqual([1, 1]);
    expect(followersAfter((combat, hero) => combat.unequip(hero, 'worn'))).toEqual([0, 0]);
  });

  test('start again from a later cast', () => {
    const recast = (combat, hero) => {
      combat.unequip(hero, 'worn');
      combat.cast(hero, 'worn');
    };
    expect(followersAfter(recast)).toEqual([1, 1]);
  });
});

test.each([false, true])('a beam stays on where its removed target last stood (restored: %s)', (restores) => {
  const beam = { type: 'beam', length: 100, duration: 4, interval: 1, effects: [] };
  const { combat, hero, foe, run } = wearing({ target: {}, effects: [beam] });
  combat.cast(hero, 'worn');
  combat.updateActor(foe, { x: 0, y: 40 });
  if (restores) combat.restore(combat.snapshot());
  combat.removeActor(foe);
  run(0.1);
  expect(combat.beams()[0].to).toMatchObject({ x: expect.closeTo(0), y: expect.closeTo(100) });
});

describe.each(RATES)('at %i ticks a second, a dash', (tickRate) => {
  const [jump, dash] = [{ type: 'teleport' }, { type: 'knockback', to: 'self', distance: 20 }];

  test.each([
    ['after a teleport starts where that lands', [jump, dash], [], 50],
    ['after a teleport across a wall is not stopped by it', [jump, dash], [10], 50],
    ['after a teleport is stopped by a wall beyond', [jump, dash], [40], 40],
    ['before a teleport is ended by it', [dash, jump], [], 30],
  ])('%s', (_name, effects, walls, x) => {
    for (const windup of [0, 0.205]) {
      const { combat, hero, run } = wearing({ windup, effects }, { tickRate });
      for (const at of walls) combat.addWall({ x1: at, y1: -50, x2: at, y2: 50 });
      combat.cast(hero, 'worn', { at: { x: 30, y: 0 } });
      run(3);
      expect(combat.getActor(hero).x).toBeCloseTo(x, 3);
    }
  });
});

test.each([{}, { slot: 'left' }])(
  "a trigger's burst of orbs stops at an unequip of its skill, with %j",
  (slot) => {
    const orbs = fire('orb', { count: 3, pattern: { type: 'burst', interval: 0.1 } });
    const { combat, hero, run } = wearing({ interruptible: false, effects: [orbs] });
    combat.addModifier(hero, 'echo', slot);
    combat.damage(hero, 1);
    expect(combat.projectileCount).toBe(1);
    combat.unequip(hero, 'worn', slot);
    run(1);
    expect(combat.projectileCount).toBe(0);
  },
);

describe.each([
  ['is removed', (combat, foe) => combat.removeActor(foe)],
  ['hides', (combat, foe) => combat.updateActor(foe, { targetable: false })],
])('when a target runs far off and %s', (_how, lose) => {
  const boom = { type: 'aoe_finish', radius: 1, effects: [] };
  const quake = defineEffect({
    type: 'quake',
    about: 'A blast after a second.',
    fields: {},
    apply: (use, _settings, context) => context.repeat(use, { interval: 1, duration: 1 }),
    pulse: (use, _settings, context) => context.explode(use, { radius: 1, effects: [] }),
  });
  const shell = { path: { type: 'arc_mortar', arcTime: 0.5 }, onDespawn: [{ skill: 'boom' }] };
  const shells = fire('shell', { count: 2, pattern: { type: 'burst', interval: 1 } });

  test.each([
    ['shells go no further than the range', [shells], [20, 100]],
    ["a chained skill's windup stays where it was aimed", [{ type: 'cast', skill: 'late' }], [20]],
    ["a game's lasting area stays where it was", [{ type: 'quake' }], [20]],
  ])('%s', (_what, effects, places) => {
    const { combat, hero, foe, run, seen } = wearing(
      { target: { range: 100 }, effects },
      {
        projectiles: { shell },
        skills: { boom: skill(boom), late: { windup: 1, effects: [boom] } },
        kinds: [quake],
      },
    );
    combat.cast(hero, 'worn');
    run(0.1);
    combat.updateActor(foe, { x: 900 });
    lose(combat, foe);
    run(3);
    expect(column(seen('blast'), 'x')).toEqual(places);
  });
});

describe.each([
  ['an aura', { ...aura, effects: [damage([1, 10])] }],
  ['an orb', fire('bead')],
])('%s that begins late', (_what, effect) => {
  const bead = { path: { ...orb.path, orbitRadius: 20 }, radius: 1, lifetime: 9, damage: [1, 10] };

  test('has the level that its skill has gained meanwhile', () => {
    const { combat, hero, run, seen } = wearing({ windup: 1, effects: [effect] }, { projectiles: { bead } });
    combat.equip(hero, 'worn');
    run(0.5);
    combat.equip(hero, 'worn', { level: 2 });
    run(2);
    expect(column(seen('damage'), 'amount')).toEqual([10]);
  });

  test("fights for its owner's new team", () => {
    const flare = bolt({
      path: { type: 'direction', speed: 0.1 },
      onHit: [],
      pierce: 255,
      onDespawn: [{ skill: 'halo' }],
    });
    const { combat, hero, enemy, run, seen } = wearing(skill(fire('flare')), {
      projectiles: { bead, flare },
      skills: { halo: skill({ ...effect, to: 'self' }) },
    });
    const formerAlly = enemy(0, 20, { team: 'player', radius: 1 });
    combat.cast(hero, 'worn');
    combat.updateActor(hero, { team: 'enemy' });
    run(2.5);
    expect(column(seen('damage'), 'target')).toEqual([formerAlly]);
  });
});

test('orbs that were spent do not come back when the count changes', () => {
  const ring = fire('bead', { count: 3, pattern: { type: 'ring' } });
  const bead = { path: { ...orb.path, orbitRadius: 20 }, radius: 1, lifetime: 9, damage: 1 };
  const { combat, hero, give, run } = wearing(skill(ring), { projectiles: { bead } });
  combat.cast(hero, 'worn');
  run(0.1);
  expect(combat.projectileCount).toBe(2);
  give('more');
  expect(combat.projectileCount).toBe(3);
  combat.removeModifier(hero, 'more');
  expect(combat.projectileCount).toBe(2);
});

test('a volley of orbs stays doubled, or not, when the count changes', () => {
  const ring = fire('bead', { count: 2, pattern: { type: 'ring' } });
  const bead = { path: { ...orb.path, orbitRadius: 20 }, radius: 1, lifetime: 9, damage: 1 };
  const counts = [true, false].map((isDoubled) => {
    const { combat, hero, give, run } = wearing(skill(ring), { projectiles: { bead } });
    if (isDoubled) give('twin');
    combat.cast(hero, 'worn');
    run(0.1);
    if (isDoubled) combat.removeModifier(hero, 'twin');
    else give('twin');
    give('more');
    return combat.projectileCount;
  });
  // One orb has been spent on the foe.
  expect(counts).toEqual([2 * 3 - 1, 3 - 1]);
});

describe('after a windup', () => {
  /** The hero casts at an enemy that is further off than the foe. */
  function castAtFurther(effect, options) {
    const scene = wearing({ target: {}, windup: 0.5, effects: [effect] }, options);
    const chosen = scene.enemy(0, 200, { radius: 5 });
    scene.combat.cast(scene.hero, 'worn', { target: chosen });
    scene.run(3);
    return [column(scene.seen('damage'), 'target'), [chosen]];
  }

  test.each([
    ['a chained skill', { type: 'cast', skill: 'zap' }],
    ['a homing shot', fire('seeker')],
  ])('%s goes for the target that was chosen', (_what, effect) => {
    const [victims, expected] = castAtFurther(effect, {
      skills: { zap: { target: {}, effects: [damage(1)] } },
      projectiles: {
        seeker: bolt({ path: { type: 'homing', speed: 100, turnDegreesPerSecond: 3600 }, lifetime: 3 }),
      },
    });
    expect(victims).toEqual(expected);
  });

  test("a chained skill's shot leaves where its telegraph pointed", () => {
    const { combat, hero, foe, run, seen } = wearing(skill({ type: 'cast', skill: 'late' }), {
      skills: { late: { windup: 0.5, effects: [fire('dart')] } },
      projectiles: { dart: bolt() },
    });
    combat.cast(hero, 'worn', { target: foe });
    combat.updateActor(foe, { x: 0, y: 50 });
    run(0.6);
    expect(combat.getProjectile(seen('spawn')[0].projectile)).toMatchObject({ x: expect.closeTo(60), y: 0 });
  });
});

test('orbs that `maxLive` held back do not count as spent', () => {
  const { combat, hero, give } = wearing(skill(fire('orb', { count: 3, maxLive: 3 })));
  combat.cast(hero, 'worn');
  give('more');
  combat.removeModifier(hero, 'more');
  expect(combat.projectileCount).toBe(3);
});

test.each([0, 0.5])(
  'an attack that is chained to a heal goes for an enemy, with a windup of %f',
  (windup) => {
    const { combat, hero, foe, enemy, run, seen } = wearing(
      {
        windup,
        effects: [
          { type: 'heal', amount: 1 },
          { type: 'cast', skill: 'zap' },
        ],
      },
      { skills: { zap: { target: {}, effects: [damage(1)] } } },
    );
    combat.cast(hero, 'worn', { target: enemy(5, 0, { team: 'player' }) });
    run(1);
    expect(column(seen('damage'), 'target')).toEqual([foe]);
  },
);
