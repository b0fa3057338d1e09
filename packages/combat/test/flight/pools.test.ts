import { expect, test } from 'vitest';
import { times } from './oracle.ts';
import { about, damage, range } from './range.ts';

test('a reused slot keeps no old phase, victims or stats, and ignores the old handle', () => {
  const path = { type: 'sine', speed: 100, amplitude: 10, frequency: 1 };
  const stats = ['damage', 'projectileSpeed', 'projectileSize'].map((stat) => ({ stat, multiply: 2 }));
  const { combat, hero, shoot, enemy, run, seen } = range(
    { path, radius: 1, pierce: 2, lifetime: 0.6, onHit: damage(10) },
    { maxProjectiles: 1, content: { modifiers: { might: { stats } } } },
  );
  const owner = hero();
  combat.addModifier(owner, 'might');
  enemy(50, 0, { radius: 15 });
  const old = shoot('shot', { owner });
  const { entity } = combat.getProjectile(old);
  run(0.6);
  const fresh = shoot('shot');
  combat.despawn(old);
  run(0.25);
  expect(combat.getProjectile(old)).toBeUndefined();
  expect(combat.getProjectile(fresh)).toMatchObject(
    about({ entity, x: 25, y: 10, radius: 1, hits: 0, owner: undefined }),
  );
  run(0.5);
  expect(seen('damage').map(({ amount }) => amount)).toEqual([20, 10]);
});

test('a slot that held a homing, bouncing shot or a shell serves a plain shot', () => {
  const projectiles = {
    seeker: { path: { type: 'homing', speed: 100 }, bounce: { count: 5 } },
    shell: { path: { type: 'arc_mortar' } },
  };
  const { combat, shoot, enemy, wallAt, run, seen } = range({}, { content: { projectiles } });
  enemy(0, 500, { radius: 5 });
  wallAt(300);
  for (const name of Object.keys(projectiles)) {
    const old = shoot(name);
    const { entity } = combat.getProjectile(old);
    run(0.5);
    combat.despawn(old);
    expect(combat.getProjectile(shoot('shot'))).toMatchObject({ entity, arcHeight: 0 });
    run(1);
    expect(seen('despawn').at(-1)).toMatchObject(about({ reason: 'wall', x: 300, y: 0 }));
  }
});

test("a shot keeps its team when an enemy takes its owner's slot, and gives the newcomer no credit", () => {
  const { combat, hero, shoot, enemy, run, seen, victims } = range({ pierce: 2, onHit: damage(10) });
  const owner = hero();
  const victim = enemy(200, 0, { radius: 5, health: 10 });
  enemy(100, 0, { radius: 5, team: 'player' });
  shoot('shot', { owner });
  run(0.1);
  combat.removeActor(owner);
  const newcomer = enemy(300, 0, { radius: 5 });
  run(1);
  expect(victims()).toEqual([victim, newcomer]);
  expect(seen('kill')).toHaveLength(1);
  expect([...seen('kill'), ...seen('damage')].map(({ source }) => source)).not.toContain(newcomer);
});

test('each projectile ends exactly once, for one reason', () => {
  const projectiles = {
    shell: { path: { type: 'arc_mortar' } },
    boomerang: { path: { type: 'boomerang', speed: 100, range: 20 } },
  };
  const { combat, shoot, enemy, wallAt, run, seen } = range({ lifetime: 1 }, { content: { projectiles } });
  enemy(50, 100, { radius: 5 });
  wallAt(200);
  const shots = {
    spent: shoot('shot', { y: 100 }),
    expired: shoot('shot', { direction: { x: -1, y: 0 } }),
    wall: shoot('shot'),
    landed: shoot('shell'),
    collected: shoot('boomerang'),
    removed: shoot('shot'),
  };
  combat.despawn(shots.removed);
  run(2);
  for (const shot of Object.values(shots)) combat.despawn(shot);
  run(0.1);
  expect(
    seen('despawn')
      .map(({ reason, projectile }) => [reason, projectile])
      .sort(),
  ).toEqual(Object.entries(shots).sort());
});

test('a shot with no stated lifetime still ends', () => {
  const { shoot, run, seen } = range({}, { tickRate: 1 });
  shoot('shot');
  run(3600);
  expect(seen('despawn')).toMatchObject([{ reason: 'expired' }]);
});

test('pools grow in mid-flight without disturbing their shots, and never repeat a handle', () => {
  const projectiles = { slow: { path: { type: 'direction', speed: 60 } } };
  const { combat, shoot, run } = range({}, { content: { projectiles } });
  const waves = times(3, () => {
    const wave = times(600, (y) => shoot(y % 2 ? 'slow' : 'shot', { y }));
    run(0.1);
    return wave;
  });
  expect(new Set(waves.flat()).size).toBe(1800);
  expect(combat.liveProjectiles('slow')).toHaveLength(900);
  expect(waves[0].map((shot) => combat.getProjectile(shot))).toMatchObject(
    times(600, (y) => about({ x: y % 2 ? 18 : 180, y })),
  );
});

test('at maxProjectiles a spawn and a cast are refused, and overflow says how much', () => {
  const skills = { volley: { cooldown: 5, effects: [{ type: 'fire', projectile: 'shot', count: 2 }] } };
  const { combat, hero, shoot, seen } = range({}, { maxProjectiles: 2, content: { skills } });
  const caster = hero();
  const shots = times(3, () => shoot('shot'));
  expect(shots[2]).toBeUndefined();
  expect(combat.cast(caster, 'volley')).toEqual({ ok: false, reason: 'overflow' });
  combat.step();
  expect(seen('overflow')).toMatchObject([{ limit: 'maxProjectiles', refused: 3 }]);
  combat.clear();
  expect(combat.cast(caster, 'volley')).toEqual({ ok: true });
});

test('a reserved pool keeps its columns when actors join it, and when it fills', () => {
  const { combat, enemy, shoot } = range({ reserve: 3000 });
  const columns = () => [combat.components.Position.x, combat.components.Flight.speed];
  const before = columns();
  for (let i = 0; i < 600; i++) enemy(i, 500);
  for (let i = 0; i < 3000; i++) shoot('shot');
  combat.step();
  expect(columns().map((column, i) => column === before[i])).toEqual([true, true]);
});

test.each([
  ['team', { team: 'enemy' }, { team: 'enemy' }],
  ['height', { z: 7 }, { z: 7 }],
  ['level', { level: 3 }, { radius: 3 }],
  ['climb', { velocity: { x: 0, y: 0, z: 60 } }, { vz: 60 }],
])('a slot that is used again and again takes on a new %s, and then the old one', (_, change, changed) => {
  const { combat, shoot, run } = range({ lifetime: 0.1, radius: { base: 1, perLevel: 1 } });
  const fire = (fields) => {
    const shot = combat.getProjectile(shoot('shot', fields));
    // This one keeps the block in the pool when the other expires.
    run(0.05);
    shoot('shot');
    run(0.06);
    return shot;
  };
  const plain = { team: 'player', z: 0, radius: 1, vz: 0 };
  const shots = [{}, {}, {}, change, change, change, {}, {}, {}].map(fire);
  expect(shots).toMatchObject(shots.map((_, i) => ({ ...plain, ...(i >= 3 && i < 6 && changed) })));
  expect(new Set(shots.map(({ entity }) => entity)).size).toBeLessThan(4);
});
