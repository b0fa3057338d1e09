import { describe, expect, test } from 'vitest';
import { arena, EAST } from '../arena.ts';
import { column, damage, fire, round, stat, trigger } from './data.ts';

const ORB = {
  path: { type: 'circle', orbitRadius: 50, degreesPerSecond: 360, followOwner: true },
  radius: 2,
  lifetime: 5,
  pierce: 255,
  rehitInterval: 0.1,
  onHit: [damage([1, 5])],
};
const aura = { type: 'aura', radius: [20, 40], interval: 0.5, effects: [damage([1, 5])] };
const orbs = (pattern) => fire('orb', { count: [2, 3], pattern });

function wearer(skill, options) {
  const scene = arena(
    {
      projectiles: { orb: ORB },
      skills: { worn: { cooldown: 99, ...skill } },
      modifiers: {
        might: stat('damage', { multiply: 2 }),
        more: stat('projectileCount', { add: 2 }),
        echo: trigger('hurt', 'worn'),
      },
    },
    options,
  );
  const hero = scene.hero({ health: 1 });
  scene.combat.equip(hero, 'worn');
  return { ...scene, hero };
}

describe.each([
  ['an aura', aura, [0, 10]],
  ['orbs', fire('orb'), [0, 50]],
])('%s', (_, effect, place) => {
  test('a new modifier and level are taken up, until unequip', () => {
    const { combat, hero, enemy, run, seen } = wearer({ effects: [effect] });
    enemy(...place);
    run(1);
    combat.addModifier(hero, 'might');
    run(1);
    combat.equip(hero, 'worn', { level: 2 });
    run(1);
    combat.unequip(hero, 'worn');
    expect([...new Set(column(seen('damage'), 'amount'))]).toEqual([1, 2, 10]);
    expect([combat.projectileCount, combat.zones()]).toEqual([0, []]);
  });

  test('unequipping during the windup leaves nothing', () => {
    const { combat, hero, run } = wearer({ windup: 0.5, effects: [effect] });
    run(0.25);
    combat.unequip(hero, 'worn');
    run(1);
    expect([combat.projectileCount, combat.zones()]).toEqual([0, []]);
  });
});

test('an aura follows its owner, is refreshed rather than doubled, and ends at death', () => {
  const { combat, hero, run, seen } = wearer({ cooldown: 0.1, effects: [aura] });
  combat.updateActor(hero, { vx: 30 });
  run(1);
  expect(combat.zones().map(({ x, followsOwner }) => [round(x), followsOwner])).toEqual([[30, true]]);
  combat.damage(hero, 1);
  combat.step();
  expect([seen('zoneStart').length, seen('zoneEnd').length]).toEqual([1, 1]);
});

test('a ring of orbs grows evenly with the shot count, and still ends when it would have', () => {
  const { combat, hero, run } = wearer({ effects: [orbs({ type: 'ring' })] });
  run(1);
  combat.addModifier(hero, 'more');
  const { x, y } = combat.components.Position;
  const places = Array.from(combat.liveProjectiles('orb'), (orb) => [round(x[orb]), round(y[orb])].join());
  expect(new Set(places)).toEqual(new Set(['50,0', '0,50', '-50,0', '0,-50']));
  run(4);
  expect(combat.projectileCount).toBe(0);
});

test.each([
  ['unequip', 'worn', 0],
  ['addModifier', 'more', 4],
])('%s(%s) in the middle of a burst of orbs leaves %i', (call, name, count) => {
  const { combat, hero, run } = wearer({ effects: [orbs({ type: 'burst', interval: 0.5 })] });
  run(0.25);
  combat[call](hero, name);
  run(2);
  expect(combat.projectileCount).toBe(count);
});

test('unequipping does not cancel the windup of an ordinary skill that is not interruptible', () => {
  const { combat, hero, run, seen } = wearer({
    windup: 0.5,
    interruptible: false,
    effects: [damage(1, { to: 'self' })],
  });
  run(0.25);
  combat.unequip(hero, 'worn');
  run(1);
  expect(seen('damage')).toHaveLength(1);
});

test.each([
  ['an aura', aura, 10],
  ['orbs', fire('orb'), 50],
])('a change of team takes %s along', (_, effect, y) => {
  const { combat, hero, enemy, run, seen } = wearer({ effects: [effect] });
  enemy(0, y);
  const formerAlly = enemy(0, -y, { team: 'player' });
  combat.step();
  combat.updateActor(hero, { team: 'enemy' });
  run(1);
  expect(new Set(column(seen('damage'), 'target'))).toEqual(new Set([formerAlly]));
});

test('an orb that leaves late has the stats that its owner has by then', () => {
  const { combat, hero, enemy, run, seen } = wearer({ effects: [orbs({ type: 'burst', interval: 0.5 })] });
  enemy(0, -50);
  run(0.25);
  combat.addModifier(hero, 'might');
  run(1.25);
  expect(column(seen('damage'), 'amount')).toEqual([2, 2]);
});

test('an aura that is cast again reads its new target', () => {
  const radius = { base: 10, per: { 'target.maxHealth': 1 } };
  const { combat, hero, enemy } = arena({ skills: { worn: { effects: [{ ...aura, radius }] } } });
  const me = hero();
  const radii = [100, 100, 30].map((health) => {
    combat.cast(me, 'worn', { target: enemy(500, 0, { health }) });
    return column(combat.zones(), 'radius');
  });
  expect(radii).toEqual([[110], [110], [40]]);
});

describe('a change in the count of orbs', () => {
  test.each([false, true])('does not let one hit again sooner (shareVictims: %s)', (shareVictims) => {
    const { combat, hero, enemy, run, seen } = wearer({
      effects: [{ ...orbs({ type: 'ring' }), shareVictims }],
    });
    // The first orb starts inside it, and is still there three ticks later.
    enemy(50, 0, { radius: 20 });
    run(1 / 60);
    combat.addModifier(hero, 'more');
    run(1 / 60);
    combat.removeModifier(hero, 'more');
    run(1 / 60);
    expect(seen('damage')).toHaveLength(1);
  });

  test('does not let any of a ring hit again sooner', () => {
    const { combat, hero, enemy, run, seen } = wearer({ effects: [orbs({ type: 'ring' })] });
    // The second of two orbs starts inside it, where the third of four will be.
    enemy(-50, 0, { radius: 20 });
    run(1 / 60);
    combat.addModifier(hero, 'more');
    run(1 / 60);
    expect(seen('damage')).toHaveLength(1);
  });

  test('grows as far as maxLive, if there is room for that', () => {
    const effects = [{ ...orbs({ type: 'ring' }), maxLive: 3 }];
    const { combat, hero, run } = wearer({ effects }, { maxProjectiles: 3 });
    run(0.5);
    combat.addModifier(hero, 'more');
    expect(combat.projectileCount).toBe(3);
  });

  test('loses none for want of room to grow', () => {
    const { combat, hero, run } = wearer({ effects: [orbs({ type: 'ring' })] }, { maxProjectiles: 3 });
    run(0.5);
    combat.addModifier(hero, 'more');
    combat.removeModifier(hero, 'more');
    expect(combat.projectileCount).toBe(2);
  });
});

describe('a trigger of level 1 that casts a skill equipped at level 2', () => {
  function echoed(effect) {
    const scene = wearer({ effects: [effect] });
    const { combat, hero, run } = scene;
    combat.equip(hero, 'worn', { level: 2 });
    combat.addModifier(hero, 'echo');
    run(0.5);
    combat.damage(hero, 0.5);
    run(0.5);
    return scene;
  }

  test('adds orbs of its own level, which an unrelated item leaves alone', () => {
    const { combat, hero } = echoed(orbs({ type: 'ring' }));
    combat.addModifier(hero, 'might');
    expect(combat.projectileCount).toBe(3 + 2);
  });

  test('does not weaken the aura', () => {
    expect(column(echoed(aura).combat.zones(), 'radius')).toEqual([40]);
  });
});

describe('under maxLive, a passing rise in the count of orbs', () => {
  /** The live count before, during and after it. */
  function counts(fields, casts) {
    const { combat, hero, run } = arena({
      projectiles: { orb: ORB },
      skills: { ring: { effects: [fire('orb', { maxLive: 4, pattern: { type: 'ring' }, ...fields })] } },
      modifiers: { more: stat('projectileCount', { add: 3 }) },
    });
    const me = hero();
    for (let i = 0; i < casts; i++) combat.cast(me, 'ring');
    return ['getModifiers', 'addModifier', 'removeModifier'].map((call) => {
      combat[call](me, 'more');
      run(0.5);
      return combat.projectileCount;
    });
  }

  test.each([
    [{ count: 1 }, 4, [4, 4, 4]],
    [{ count: 1 }, 2, [2, 4, 2]],
    [{ count: 3 }, 2, [4, 4, 4]],
    [{ count: 6 }, 1, [4, 4, 4]],
    [{ count: 1, pattern: { type: 'burst', interval: 0.1 } }, 2, [2, 4, 2]],
  ])('costs none: %j, cast %i times', (fields, casts, expected) => {
    expect(counts(fields, casts)).toEqual(expected);
  });

  test.each([4, 6])('brings back no lost orb of %i', (count) => {
    const { combat, hero, run } = wearer({ effects: [fire('orb', { count, maxLive: 4 })] });
    run(0.5);
    combat.despawn(combat.components.Entity.handle[combat.liveProjectiles('orb')[0]]);
    combat.addModifier(hero, 'more');
    combat.removeModifier(hero, 'more');
    expect(combat.projectileCount).toBe(3);
  });
});

test.each([false, true])(
  'a change of count gives an orb no pierce back (shareVictims: %s)',
  (shareVictims) => {
    const { combat, hero, enemy, run, seen } = arena({
      projectiles: { orb: { ...ORB, pierce: 3, pierceFalloff: 0.5, onHit: [damage(8)] } },
      skills: { ring: { effects: [fire('orb', { shareVictims, pattern: { type: 'ring' } })] } },
      modifiers: { more: stat('projectileCount', { add: 1 }) },
    });
    const me = hero();
    enemy(0, 50);
    enemy(-50, 0);
    combat.cast(me, 'ring', { direction: EAST });
    // A turn takes a second, so it has met both of those, and has one hit left for these.
    run(0.6);
    enemy(0, -50);
    enemy(50, 0);
    combat.addModifier(me, 'more');
    combat.removeModifier(me, 'more');
    run(2);
    expect(column(seen('damage'), 'amount')).toEqual([8, 4, 2]);
  },
);

test.each([[[]], [{ type: 'burst', interval: 0.1 }]])(
  'orbs whose maxLive reads the target stay as they were cast (%j)',
  (pattern) => {
    const maxLive = { base: 1, per: { 'target.health': 0.05 } };
    const { combat, hero, enemy, run } = arena({
      projectiles: { orb: ORB },
      skills: { ring: { target: {}, effects: [fire('orb', { count: 4, maxLive, pattern })] } },
      modifiers: { might: stat('damage', { multiply: 2 }) },
    });
    const me = hero();
    combat.cast(me, 'ring', { target: enemy(200, 0, { health: 100 }) });
    run(0.5);
    combat.addModifier(me, 'might');
    expect(combat.projectileCount).toBe(4);
  },
);

describe('doubled orbs under a maxLive of 5', () => {
  /** The live count before, during and after a change of `projectileCount`. */
  function counts(count, add, losesOne = false) {
    const { combat, hero } = arena({
      projectiles: { orb: ORB },
      skills: { ring: { effects: [fire('orb', { count, maxLive: 5, pattern: { type: 'ring' } })] } },
      modifiers: { twin: stat('doubleShotChance', { add: 1 }), change: stat('projectileCount', { add }) },
    });
    const me = hero();
    combat.addModifier(me, 'twin');
    combat.cast(me, 'ring');
    if (losesOne) combat.despawn(combat.components.Entity.handle[combat.liveProjectiles('orb')[0]]);
    return ['getModifiers', 'addModifier', 'removeModifier'].map((call) => {
      combat[call](me, 'change');
      return combat.projectileCount;
    });
  }

  test('grow into the odd place', () => {
    expect(counts(2, 1)).toEqual([4, 5, 4]);
    expect(counts(3, -1)).toEqual([5, 4, 5]);
  });

  test('get no lost orb back', () => {
    expect(counts(2, 1, true)).toEqual([3, 4, 3]);
  });
});

test('a volley that has grown is still the oldest when maxLive makes room', () => {
  const { combat, hero, run, seen } = arena({
    projectiles: { orb: ORB },
    skills: { ring: { effects: [fire('orb', { maxLive: 3, pattern: { type: 'ring' } })] } },
    modifiers: { more: stat('projectileCount', { add: 1 }) },
  });
  const me = hero();
  for (let i = 0; i < 2; i++) {
    combat.cast(me, 'ring');
    run(1);
  }
  combat.addModifier(me, 'more');
  combat.cast(me, 'ring');
  run(6);
  // An orb lasts 5 s. The two cast at 2 s take the places of the first volley's two.
  const expired = seen('despawn').filter(({ reason }) => reason === 'expired');
  expect(column(expired, 'time')).toEqual([6, 7, 7]);
});
