import { defineContent } from 'fusillade';
import { describe, expect, test } from 'vitest';
import { arena } from '../arena.ts';
import { ballistic, elevation, length, near, velocityOf } from './tools.ts';

function battery({ fire, skill, path, rock, from } = {}) {
  const fight = arena({
    projectiles: { rock: { path: ballistic(path), ...rock } },
    skills: { hurl: { ...skill, effects: [{ type: 'fire', projectile: 'rock', arcing: true, ...fire }] } },
  });
  const { combat } = fight;
  const gun = fight.hero(from);
  return {
    ...fight,
    gun,
    hurl: (aim) => combat.cast(gun, 'hurl', aim),
    launched: () =>
      velocityOf(combat.getProjectile(combat.components.Entity.handle[combat.liveProjectiles('rock')[0]])),
  };
}
const at = (x, z = 0) => ({ at: { x, y: 0, z } });
const REFUSED = { ok: false, reason: 'out_of_range' };

test.each([
  ['a plain fire points straight at the target', { fire: { arcing: false } }, at(20, 20), 45],
  ['the flat arc is the default', {}, at(20), 15],
  ['a lobber takes the high arc', { fire: { lobber: true } }, at(20), 75],
  ['a target less above than away gets the flat arc', {}, at(20, 10), 45],
  [
    'one further above than away gets the high arc',
    {},
    at(10, 15),
    elevation({ x: 1, y: 0, z: 4 + Math.sqrt(3) }),
  ],
  ['a floater is solved with half the gravity', { path: { floater: true } }, at(40), 15],
])('%s', (_, setUp, aim, degrees) => {
  const { hurl, launched } = battery(setUp);
  hurl(aim);
  expect(elevation(launched())).toBeCloseTo(degrees, 2);
});

test('a plain shot drops short, and a floater flies as it was solved', () => {
  const plain = battery({ fire: { arcing: false }, from: { z: 5 } });
  const floater = battery({ path: { floater: true } });
  plain.hurl(at(100, 5));
  floater.hurl(at(70));
  for (const { run } of [plain, floater]) run(6);
  expect([...plain.seen('despawn'), ...floater.seen('despawn')]).toEqual([near({ x: 20 }), near({ x: 70 })]);
});

describe('reach', () => {
  test('with no arc the cast is refused and spends nothing', () => {
    const { combat, gun, hurl, enemy } = battery({
      skill: { cooldown: 5, charges: 2, ammo: { capacity: 3 } },
    });
    const before = combat.getSkill(gun, 'hurl');
    expect([hurl(at(41)), hurl({ target: enemy(41) }), hurl({ target: enemy(39, 0, { vx: 9 }) })]).toEqual([
      REFUSED,
      REFUSED,
      REFUSED,
    ]);
    expect([combat.projectileCount, combat.getSkill(gun, 'hurl')]).toEqual([0, before]);
  });

  test.each([
    ['level', 0, 0, 40],
    ['downhill', 25, 0, 60],
    ['uphill', 0, 15, 20],
  ])('%s, it is what the arc reaches, whatever the range says', (_, z, targetZ, reach) => {
    const setUp = { skill: { target: { range: 30 } }, from: { z } };
    for (const [x, casts] of [
      [reach - 0.1, 1],
      [reach + 0.1, 0],
    ]) {
      const { combat, gun, hurl, enemy, seen } = battery(setUp);
      const target = enemy(x, 0, { z: targetZ });
      combat.equip(gun, 'hurl');
      combat.step();
      expect([seen('cast').length, hurl({ target }).ok]).toEqual([casts, casts === 1]);
    }
  });

  test('targeting passes over a nearer enemy that no arc reaches', () => {
    const { hurl, enemy, run, seen } = battery({ skill: { target: {} } });
    enemy(5, 0, { z: 21 });
    const reachable = enemy(35, 0, { radius: 1 });
    hurl();
    run(3);
    expect(seen('hit')).toEqual([near({ target: reachable })]);
  });

  test('a speed that is left out is √(1.2 × range × gravity)', () => {
    const { hurl, launched } = battery({ path: { speed: undefined }, skill: { target: { range: 75 } } });
    expect([hurl(at(91)), hurl(at(89))]).toEqual([REFUSED, { ok: true }]);
    expect(length(launched())).toBeCloseTo(30, 9);
  });

  test('the minimum range still applies', () => {
    const { hurl, enemy } = battery({ skill: { target: { minRange: 10 } } });
    expect([hurl(at(9)), hurl({ target: enemy(9) }), hurl(at(11))]).toEqual([REFUSED, REFUSED, { ok: true }]);
  });

  test.each([
    [{ z: 4, onBridge: true }, false],
    [{ z: 3.9, onBridge: true }, true],
    [{ z: 4 }, true],
  ])('a bridge limit of 3, from a height of 1, at %j allows the shot: %s', (fields, ok) => {
    const { hurl, enemy } = battery({ skill: { target: { bridgeLimit: 3 } }, from: { z: 1 } });
    expect([hurl({ target: enemy(20, 0, fields) }).ok, hurl().ok]).toEqual([ok, ok]);
  });
});

describe('scatter', () => {
  function landings(fire) {
    const { hurl, run, seen } = battery({
      fire: { count: 40, pattern: { type: 'scatter', radius: 6, minRadius: 4 }, ...fire },
      from: { z: 5 },
    });
    hurl(at(20, fire.arcing ? 0 : 5));
    run(4);
    expect(seen('despawn')).toHaveLength(40);
    return seen('despawn').map(({ x, y }) => Math.hypot(x - 20, y));
  }

  test('moves the aim before solving, into a ring', () => {
    expect(landings({ arcing: true }).filter((miss) => miss < 4 - 1e-6 || miss > 6 + 1e-6)).toEqual([]);
  });

  test('does nothing without arcing', () => {
    expect(Math.max(...landings({ arcing: false }))).toBeLessThan(1e-6);
  });
});

test('an aircraft needs an arc, and then releases level along its heading', () => {
  const { hurl, launched } = battery({ from: { z: 25, aircraft: true, facing: { x: 0, y: 1 } } });
  expect([hurl(at(61)), hurl(at(59))]).toEqual([REFUSED, { ok: true }]);
  expect(launched()).toEqual(near({ x: 0, y: 20, z: 0 }));
});

test('arcing with a homing path is refused at load', () => {
  const data = {
    projectiles: { seeker: { path: { type: 'homing', speed: 9 } } },
    skills: { hurl: { effects: [{ type: 'fire', projectile: 'seeker', arcing: true }] } },
  };
  expect(() => defineContent(data)).toThrow(/skills\.hurl\.effects\[0\].*homing/);
});

// The lob to x = 40 is 10 high at x = 20.
test.each([
  [{ height: 9.9 }, {}, 'landed'],
  [{ height: 10.1 }, {}, 'wall'],
  [{ height: 9.9 }, { radius: 0.2 }, 'wall'],
  [{ team: 'player' }, {}, 'landed'],
  [{ team: 'pets' }, {}, 'landed'],
  [{ team: 'enemy' }, {}, 'wall'],
  [{ tall: true }, {}, 'wall'],
  [{ tall: true }, { clearsTall: true }, 'landed'],
  [{}, { clearsTall: true }, 'wall'],
])('an obstacle with %j, under a shot with %j, ends it as %s', (obstacle, fields, reason) => {
  const builders = [
    (combat) => combat.addWall({ x1: 20, y1: -5, x2: 20, y2: 5, ...obstacle }),
    (combat) => combat.addBox({ x: 20, y: 0, width: 1, depth: 9, ...obstacle }),
  ];
  for (const build of builders) {
    const { combat, shoot, run, seen } = arena(
      { projectiles: { rock: { path: ballistic(), ...fields } } },
      { allies: [['player', 'pets']] },
    );
    build(combat);
    shoot('rock', { ...at(40), arcing: true });
    run(3);
    expect(seen('despawn')).toEqual([near({ reason })]);
  }
});

test.each([{ type: 'direction', speed: 10 }, ballistic({ speed: 10, gravity: 0 })])(
  'a straight $type shot leads its target',
  (path) => {
    const { combat, hero, enemy, run, seen } = arena({
      projectiles: { dart: { path, lifetime: 11 } },
      skills: { blow: { effects: [{ type: 'fire', projectile: 'dart', lead: true }] } },
    });
    combat.cast(hero(), 'blow', { target: enemy(80, 0, { vy: 6, radius: 1e-4, height: 1e-4 }) });
    run(11);
    expect(seen('hit')).toEqual([near({ x: 80, y: 60 }, 2)]);
  },
);

test('shells that a shot fires by a skill with no target are centred on the shot', () => {
  const { shoot, run, seen } = arena({
    projectiles: {
      rock: { path: ballistic(), onDespawn: [{ skill: 'burst' }] },
      chip: { path: { type: 'arc_mortar' } },
    },
    skills: {
      burst: { effects: [{ type: 'fire', projectile: 'chip', pattern: { type: 'scatter', radius: 0 } }] },
    },
  });
  shoot('rock', { ...at(20), arcing: true });
  run(3);
  expect(seen('despawn')).toEqual([near({ name: 'rock', x: 20 }), near({ name: 'chip', x: 20 })]);
});

test('an arc cast along a direction goes as far as it can, when the point ahead is out of reach', () => {
  const { hurl, run, seen } = battery();
  expect(hurl({ direction: { x: 0, y: 1 } })).toEqual({ ok: true });
  run(4);
  // speed² / gravity
  expect(seen('despawn')).toEqual([near({ reason: 'landed', x: 0, y: 40 }, 4)]);
});

describe('with neither a speed nor a range', () => {
  test.each([
    ['comes on', { vx: -4 }, 0],
    ['flees', { vx: 6 }, 0],
    ['crosses, under drag', { vy: 4 }, 0.5],
  ])('a lob hits a target that %s', (_, velocity, drag) => {
    const { hurl, enemy, run, seen } = battery({ fire: { lobber: true }, path: { speed: undefined, drag } });
    const target = enemy(30, 0, { radius: 0.01, ...velocity });
    expect(hurl({ target })).toEqual({ ok: true });
    run(30);
    expect(seen('hit')).toMatchObject([{ target }]);
  });

  test('it gets to a point through heavy drag', () => {
    const { hurl, run, seen } = battery({ path: { speed: undefined, drag: 1 } });
    hurl(at(30));
    run(10);
    expect(seen('despawn')).toEqual([near({ reason: 'landed', x: 30 })]);
  });
});

test.each([
  // At 75° it is in the air for 2 × 80 × sin 75° / 10 seconds.
  ['that is left out covers a long arc', undefined, { reason: 'landed', x: 320, time: 15.4548 }],
  ['that is given is a fuse', 10, { reason: 'expired', time: 10 }],
])('a lifetime %s', (_, lifetime, end) => {
  const { hurl, run, seen } = battery({ fire: { lobber: true }, path: { speed: 80 }, rock: { lifetime } });
  hurl(at(320));
  run(16);
  expect(seen('despawn')).toEqual([near(end, 3)]);
});

test.each([
  ['the ground below a tower', 2, 0],
  ['the roof that it stands on', 200, 5],
])('a cast along a direction solves for %s', (_, width, z) => {
  const setUp = { from: { z: 5 }, skill: { target: { fallbackDistance: 20 } }, fire: { muzzle: { up: 1 } } };
  const { combat, hurl, run, seen } = battery(setUp);
  combat.addBox({ x: 0, y: 0, width, depth: width, height: 5 });
  hurl({ direction: { x: 1, y: 0 } });
  run(3);
  expect(seen('despawn')).toEqual([near({ x: 20, z }, 2)]);
});
